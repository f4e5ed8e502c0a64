//! The page as a whole: its introduction, its contents and its sections.

use super::card::Card;
use super::key;
use super::text::{Anchors, paragraphs, said};
use crate::cli::gallery::check::Gallery;
use crate::figure::Language;
use crate::figure::words::PageWord;
use crate::render::markup::escaped;

/// It tells a page of hoofprint's from the user's own.
pub(in crate::cli::gallery) const GENERATOR: &str =
    r#"<meta name="generator" content="hoofprint">"#;

/// The cards under one heading, or under none.
struct Section<'a> {
    name: Option<&'a str>,
    cards: Vec<&'a Card<'a>>,
}

/// The cards with no section, and then each section in the order of its first card.
fn sections<'a>(cards: &'a [Card]) -> Vec<Section<'a>> {
    let mut sections = vec![Section { name: None, cards: Vec::new() }];
    for card in cards {
        let name = card.item.texts.section.as_deref().map(str::trim);
        let name = name.filter(|name| !name.is_empty());
        match sections.iter_mut().find(|section| section.name == name) {
            Some(section) => section.cards.push(card),
            None => sections.push(Section { name, cards: vec![card] }),
        }
    }
    sections.retain(|section| !section.cards.is_empty());
    sections
}

fn grid(cards: &[&Card], heading: &str, anchors: &mut Anchors, language: &Language) -> String {
    let html = |card: &&Card| card.html(&anchors.take(card.item.name()), heading, language);
    format!("<div class=\"cards\">\n{}</div>\n", cards.iter().map(html).collect::<String>())
}

pub(in crate::cli::gallery) fn html(gallery: &Gallery, cards: &[Card]) -> String {
    let language = &gallery.language;
    let to_contents = said(PageWord::Contents, language);
    let mut anchors = Anchors::default();
    // A link to `#top` leads to the top of any page that has no such anchor.
    anchors.take("top");
    let mut contents = String::new();
    let mut main = String::new();
    for Section { name, cards } in sections(cards) {
        let Some(name) = name else {
            main += &grid(&cards, "h2", &mut anchors, language);
            continue;
        };
        let anchor = anchors.take(name);
        let link = format!(r##"<a href="#{anchor}">{}"##, escaped(name));
        contents += &format!("<li>{link} <span>{}</span></a></li>\n", cards.len());
        main += &format!(
            "<section id=\"{anchor}\">\n<header><h2>{link}</a></h2><a href=\"#top\">{to_contents}</a></header>\n{}</section>\n",
            grid(&cards, "h3", &mut anchors, language)
        );
    }
    if !contents.is_empty() {
        contents = format!("<nav aria-label=\"{to_contents}\"><ul>\n{contents}</ul></nav>\n");
    }
    let title = escaped(&gallery.title);
    let style = include_str!("style.css");
    let introduction = paragraphs(&gallery.description);
    let key = key::html(cards, language);
    let (tag, footer) = (language.tag(), said(PageWord::Footer(cards.len()), language));
    format!(
        r#"<!DOCTYPE html>
<html lang="{tag}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{GENERATOR}
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<header>
<h1>{title}</h1>
{introduction}{contents}{key}</header>
<main>
{main}</main>
<footer>{footer}</footer>
</body>
</html>
"#
    )
}
