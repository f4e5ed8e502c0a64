//! The gallery's page. It loads nothing from outside its folder.

use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::check::Item;
use super::names::thumbnail_of;
use crate::base::names::Choice;
use crate::base::words::{counted, shell_word};
use crate::cli::pattern::Pattern;
use crate::render::markup::escaped;

/// Thumbnails are drawn at this size: a shrunken picture would be mud.
pub(super) const THUMBNAIL_SIZE: (u32, u32) = (480, 360);
/// The characters that are encoded in an address.
const ENCODED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// What the page says of one picture.
pub(super) struct Card {
    pub(super) title: String,
    pub(super) caption: String,
    pub(super) thumbnail: String,
    pub(super) warnings: Vec<String>,
    files: Vec<String>,
    a_number: Option<&'static str>,
    command: String,
}

/// A relative address for the file `name`. For numbered frames, it is the first's.
fn address(name: &str) -> String {
    let mut name = name.to_owned();
    if let Some(pattern) = Pattern::of(Path::new(&name)) {
        let file_name = name.rfind('/').map_or(0, |slash| slash + 1);
        name.replace_range(file_name.., &pattern.name(0));
    }
    utf8_percent_encode(&name, ENCODED).to_string()
}

/// The command that draws `item`.
fn command(item: &Item) -> String {
    let trace = item.request.trace.as_ref().map_or("", |trace| &trace.name);
    let mut command = item.request.plan.command_line(trace);
    for name in &item.names {
        let folder = if name.starts_with('-') { "./" } else { "" };
        command += &format!(" -o {}", shell_word(&format!("{folder}{name}")));
    }
    if let Some(format) = item.format {
        command += &format!(" --format {}", format.name());
    }
    command
}

impl Card {
    /// The card without its words, which come from the finished picture.
    pub(super) fn new(item: &Item) -> Self {
        Self {
            title: String::new(),
            caption: String::new(),
            thumbnail: thumbnail_of(&item.names[0]),
            warnings: Vec::new(),
            files: item.names.clone(),
            a_number: item.request.plan.entry.map(|entry| entry.id.as_str()),
            command: command(item),
        }
    }

    fn links(&self) -> String {
        let mut links = Vec::new();
        for name in &self.files {
            links.push(format!(r#"<a href="{}">{}</a>"#, address(name), escaped(name)));
        }
        if let Some(id) = self.a_number {
            links.push(format!(r#"<a href="https://oeis.org/{id}">{id} in the OEIS</a>"#));
        }
        links.join("\n")
    }

    fn html(&self) -> String {
        let title = escaped(&self.title);
        let caption = escaped(&self.caption);
        let command = escaped(&self.command);
        let links = self.links();
        let picture = address(&self.files[0]);
        let thumbnail = address(&self.thumbnail);
        let (width, height) = THUMBNAIL_SIZE;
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
    let title = escaped(title);
    let style = include_str!("index.css");
    let count = counted(cards.len() as u64, "picture");
    let cards: String = cards.iter().map(Card::html).collect();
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
