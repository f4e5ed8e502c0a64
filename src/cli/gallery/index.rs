//! The gallery's page. It loads nothing from outside its folder.

use std::path::Path;

use super::file::Entry;
use crate::base::names::Choice;
use crate::base::words::{counted, shell_word};
use crate::cli::frames::Pattern;
use crate::render::markup::escaped;

pub(super) const FILE: &str = "index.html";
pub(super) const THUMBNAILS: &str = "thumbnails";
/// Thumbnails are drawn at this size: a shrunken plate would be mud.
pub(super) const THUMBNAIL: (u32, u32) = (480, 360);

/// What the page says of one entry.
pub(super) struct Card {
    pub(super) title: String,
    pub(super) caption: String,
    pub(super) thumbnail: String,
    pub(super) warnings: Vec<String>,
    files: Vec<String>,
    a_number: Option<&'static str>,
    command: String,
}

pub(super) fn thumbnail_of(name: &str) -> String {
    format!("{THUMBNAILS}/{}.png", name.replace('%', "~"))
}

/// A relative address for the file `name`. For numbered frames, it is the first's.
fn address(name: &str) -> String {
    let first_frame = Pattern::of(Path::new(name)).map(|pattern| {
        name[..name.rfind('/').map_or(0, |slash| slash + 1)].to_owned() + &pattern.name(0)
    });
    let encoded = |byte: u8| match byte {
        b'/' | b'-' | b'.' | b'_' | b'~' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => {
            char::from(byte).to_string()
        }
        _ => format!("%{byte:02X}"),
    };
    first_frame.as_deref().unwrap_or(name).bytes().map(encoded).collect()
}

impl Card {
    /// The card without its words, which come from the finished picture.
    pub(super) fn new(entry: &Entry) -> Self {
        let (plan, trace) = (&entry.request.plan, entry.request.trace.as_ref());
        let outputs = entry
            .names
            .iter()
            .map(|name| if name.starts_with('-') { format!("./{name}") } else { name.clone() });
        let outputs: String =
            outputs.flat_map(|name| [" -o ".to_owned(), shell_word(&name)]).collect();
        let format =
            entry.format.map(|format| format!(" --format {}", format.name())).unwrap_or_default();
        Self {
            title: String::new(),
            caption: String::new(),
            thumbnail: thumbnail_of(&entry.names[0]),
            warnings: Vec::new(),
            files: entry.names.clone(),
            a_number: plan.entry.map(|entry| entry.id.as_str()),
            command: plan.command_line(trace.map_or("", |trace| &trace.name)) + &outputs + &format,
        }
    }

    fn html(&self) -> String {
        let (title, caption, command) =
            (escaped(&self.title), escaped(&self.caption), escaped(&self.command));
        let files = self
            .files
            .iter()
            .map(|name| format!(r#"<a href="{}">{}</a>"#, address(name), escaped(name)));
        let entry = self
            .a_number
            .map(|id| format!(r#"<a href="https://oeis.org/{id}">{id} in the OEIS</a>"#));
        let (links, (width, height)) =
            (files.chain(entry).collect::<Vec<_>>().join("\n"), THUMBNAIL);
        let (picture, thumbnail) = (address(&self.files[0]), address(&self.thumbnail));
        format!(
            r#"<article>
<a href="{picture}"><img src="{thumbnail}" width="{width}" height="{height}" alt="{title}: {caption}"></a>
<h2>{title}</h2>
<p>{caption}</p>
<nav>{links}</nav>
<code>{command}</code>
</article>
"#
        )
    }
}

pub(super) fn page(title: &str, cards: &[Card]) -> String {
    let (title, style) = (escaped(title), include_str!("index.css"));
    let (count, cards) =
        (counted(cards.len() as u64, "picture"), cards.iter().map(Card::html).collect::<String>());
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<header>
<h1>{title}</h1>
<p>{count} by hoofprint, each with the command that draws it.</p>
</header>
<main>
{cards}</main>
</body>
</html>
"#
    )
}
