// Keeps the site readable when it is opened from a folder. Browsers load no modules there, so this
// is a classic script, and the only one of ours that runs.

if (location.protocol === "file:") {
  // These places say that they need JavaScript, which is not what they lack here.
  for (const [place, text] of [
    ["[data-progress]", "İlerlemen, siteyi sunucuyla açınca burada görünür."],
    ["[data-practice] p", "Sorular, siteyi sunucuyla açınca burada görünür."],
    ["[data-homework] p", "Ödev, siteyi sunucuyla açınca burada açılır."],
    ['[data-widget="playground"] figcaption p', "Oyun alanı, siteyi sunucuyla açınca çalışır."],
  ]) {
    document.querySelector(place)?.replaceChildren(text);
  }

  for (const link of document.querySelectorAll("a[href]")) {
    if (link.protocol === "file:" && link.pathname.endsWith("/")) link.pathname += "index.html";
  }

  // An interactive figure leaves its place to the still one, and its prompts go with it.
  for (const prompts of document.querySelectorAll("[data-widget] + .example")) prompts.remove();
  for (const root of document.querySelectorAll("[data-widget]"))
    root.removeAttribute("data-widget");
  for (const dead of document.querySelectorAll('.md-search, .md-header [for="__search"]')) {
    dead.remove();
  }

  document.querySelector("article").insertAdjacentHTML(
    "afterbegin",
    `<div class="admonition info klasor" role="note">
      <p class="admonition-title">Site bir klasörden açıldı</p>
      <p>Dersleri böyle okuyabilirsin. Kod çalıştırmak, alıştırmalar, etkileşimli şekiller ve arama
      sunucu ister: sitenin klasöründe <code>python3 sunucu.py</code> komutunu çalıştır
      (Windows'ta <code>py sunucu.py</code>).</p>
    </div>`,
  );
}
