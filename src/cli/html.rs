//! What the HTML reports share: escaping, and one self-contained page style.

use std::fmt::{self, Display, Write};

/// Shows a value as plain text, whether between tags or inside a quoted attribute.
pub struct Escaped<T>(pub T);

impl<T: Display> Display for Escaped<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.to_string().chars().try_for_each(|letter| match letter {
            '&' => out.write_str("&amp;"),
            '<' => out.write_str("&lt;"),
            '>' => out.write_str("&gt;"),
            '"' => out.write_str("&quot;"),
            '\'' => out.write_str("&#39;"),
            _ => out.write_char(letter),
        })
    }
}

/// A whole page that loads nothing and runs no script. `title` and `lede` are text; `body` is HTML.
pub fn page(title: &str, lede: &str, body: &str) -> String {
    let (title, lede) = (Escaped(title), Escaped(lede));
    format!(
        "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" \
         content=\"default-src 'none'; style-src 'unsafe-inline'; img-src data:\">\n\
         <title>{title}</title>\n<style>{STYLE}</style></head>\n\
         <body><main><h1>{title}</h1><p class=\"note\">{lede}</p>\n{body}</main></body></html>\n"
    )
}

/// A titled panel. `title` and `note` are text; `body` is HTML.
pub fn section(title: &str, note: &str, body: &str) -> String {
    let (title, note) = (Escaped(title), Escaped(note));
    format!("<section><h2>{title}</h2><p class=\"note\">{note}</p>\n{body}</section>\n")
}

/// A row of headline figures, each a value and its label, all text.
pub fn figures(figures: &[(String, &str)]) -> String {
    let tile = |(value, label): &(String, &str)| {
        format!("<div><b>{}</b>{}</div>", Escaped(value), Escaped(label))
    };
    format!("<div class=\"figures\">{}</div>\n", figures.iter().map(tile).collect::<String>())
}

/// A table whose headings are text and whose cells are HTML.
pub fn table(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let head: String = headings.iter().map(|text| format!("<th>{}</th>", Escaped(text))).collect();
    let row = |cells: Vec<String>| format!("<tr><td>{}</td></tr>\n", cells.join("</td><td>"));
    let body: String = rows.into_iter().map(row).collect();
    format!(
        "<div class=\"scroll\"><table><thead><tr>{head}</tr></thead>\n\
         <tbody>{body}</tbody></table></div>\n"
    )
}

/// The classes `gold`, `good`, `bad`, `cool` and `dim` colour both text and SVG shapes.
const STYLE: &str = "
:root { color-scheme: dark; --line: #383064; --dim: #aaa2cf }
body { margin: 0; background: #140f2c; color: #f4ecdc; font: 15px/1.45 system-ui, sans-serif }
main { max-width: 1000px; margin: auto; padding: 24px 16px 48px }
h1 { margin: 0; color: #ffc857; font-size: 30px }
h2 { margin: 0; font-size: 19px }
.note { margin: 4px 0 14px; color: var(--dim) }
section, .figures div { background: #1f1942; border: 1px solid var(--line); border-radius: 12px }
section { margin-top: 16px; padding: 16px 18px }
.figures { margin-top: 16px; display: grid; grid-template-columns: repeat(auto-fit, minmax(140px, 1fr)); gap: 10px }
.figures div { padding: 12px 14px; color: var(--dim); font-size: 14px }
.figures b { display: block; color: #ffc857; font-size: 26px }
.scroll { overflow-x: auto }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 4px 12px 4px 0; text-align: left; white-space: nowrap }
td:first-child { white-space: normal; min-width: 9em; overflow-wrap: anywhere }
th { color: var(--dim); font-size: 13px; font-weight: 600 }
tbody tr { border-top: 1px solid var(--line) }
tbody tr:hover { background: #2a2256 }
svg { vertical-align: middle; fill: currentColor }
td svg { margin-right: 8px }
.wrap { white-space: normal }
.pack { color: #140f2c; background: #6fdc9c; border-radius: 6px; padding: 0 6px; font-size: 12px }
.gold { color: #ffc857 } .good { color: #6fdc9c } .bad { color: #ff7d72 }
.cool { color: #74b6ff } .dim { color: var(--dim) }
";

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_in_text_stays_text() {
        let text = "<b a=\"1\">'&";
        assert_eq!(Escaped(text).to_string(), "&lt;b a=&quot;1&quot;&gt;&#39;&amp;");
        let body = section(text, text, &table(&[text], [])) + &figures(&[(text.into(), text)]);
        assert!(!page(text, text, &body).contains("<b a"));
    }
}
