// What the reader takes along: the run as a program, and as a link.

import { download, element, write } from "../common/dom.js";
import { readMenu } from "../run/lessons.js";
import { PAGE_SECONDS, SECONDS } from "../run/limits.js";
import { box, button } from "../widgets/controls.js";
import { part } from "./parts.js";

const ABOUT = "Bu program aynı ağı aynı döneme kadar eğitir ve aynı kaybı yazdırır.";
const ROOM = 1.5; // a program may take this many times as long as its run did

/** Nothing, if this course leaves the page out. */
function linkTo(page, text) {
  const [listed] = readMenu(`a[href$="${page}/"]`);
  return listed && element("a", { href: listed.href, target: "_blank" }, text);
}

/** Where the program will run to its end. A lesson's block has a time limit, and no files. */
function places({ seconds = 0, file }) {
  const fits = (limit) => ROOM * seconds < limit;
  const atHome = [
    "indirip ",
    linkTo("kilavuz/defterler", "defterlerin") ?? "defterlerin",
    ` klasöründe${file ? ", dosyanın yanında" : ""} çalıştır.`,
  ];
  const ownPage = linkTo("kendi-verin", "Kendi verinle çalış");
  const took = `Eğitim ${Math.round(seconds)} saniye sürdü; `;
  if (!fits(PAGE_SECONDS)) return [took, "sitedeki blokların süresi yetmeyebilir. Onu ", ...atHome];
  if (!file && fits(SECONDS)) return ["Onu bir dersteki bloğa yapıştır ya da ", ...atHome];
  const why = file
    ? `Derslerdeki bloklar ${file} dosyasını göremez. `
    : `${took}derslerdeki bloklar ${SECONDS} saniyede durur. `;
  if (!ownPage) return [why, "Onu ", ...atHome];
  const how = file ? "dosyanı seçip programı ilk bloğa yapıştır" : "programı ilk bloğa yapıştır";
  return [why, ownPage, ` sayfasında ${how} ya da `, ...atHome];
}

/** `program()` resolves to `{ text, seconds, file }`, or to nothing; `link()` gives the address. */
export function takeaway({ program, link }) {
  const code = element("code", { tabindex: 0, role: "group", "aria-label": "Koşunun kodu" });
  const said = element("span", { class: "widget-hint", role: "status" });
  const save = () => download("oyun_alani.py", new Blob([code.textContent]));
  const about = box("hint");
  const actions = part(
    "buttons",
    about,
    button("Kodu kopyala", () => copy(code.textContent, "Kod")),
    button("İndir", save),
  );
  const panel = part("code", actions, element("pre", {}, code));
  const opener = button("Kodu göster", async () => {
    if (!panel.hidden) return close();
    const found = await program();
    if (!found?.text) return;
    write(code, found.text);
    about.replaceChildren(`${ABOUT} `, ...places(found));
    reveal(true);
    panel.scrollIntoView({ block: "nearest" });
    const editor = await import("../run/editor.js").catch(() => null); // else it stays plain
    if (editor) code.replaceChildren(...editor.coloured(code.textContent));
  });

  function reveal(shown) {
    panel.hidden = !shown;
    opener.setAttribute("aria-expanded", shown);
  }

  /** For when the run has moved on. */
  function close() {
    reveal(false);
    write(said, "");
  }

  async function copy(text, what) {
    try {
      await navigator.clipboard.writeText(text);
      write(said, `${what} kopyalandı.`);
    } catch {
      const source = what === "Kod" ? "Kodu seçip" : "Adres çubuğundan";
      write(said, `Tarayıcı kopyalamaya izin vermedi. ${source} kendin kopyala.`);
    }
  }

  close();
  const share = button("Bağlantıyı kopyala", () => copy(link(), "Bağlantı"));
  return { buttons: [opener, share, said], panel, close };
}
