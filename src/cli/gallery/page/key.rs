//! The key to the markers, since a thumbnail has no legend.

use super::card::Card;
use super::text::said;
use crate::base::names::Choice;
use crate::draw::Color;
use crate::figure::words::PageWord;
use crate::figure::{Language, Marker, Style};
use crate::recipe::Command;

const DISC: &str = r#"<circle r="7"/>"#;
const DOT: &str = r#"<circle r="4.5"/>"#;
const CROSS: &str = r#"<path d="M3 0l4 4-3 3-4-4-4 4-3-3 4-4-4-4 3-3 4 4 4-4 3 3z"/>"#;
const DIAMOND: &str = r#"<path d="M8 0L0 8-8 0 0-8z"/>"#;
const ARROWHEAD: &str = r#"<path d="M8 0L-7 7-4 0-7-7z"/>"#;

fn svg(color: &str, shape: &str) -> String {
    format!(r#"<svg viewBox="-9 -9 18 18" fill="{color}" aria-hidden="true">{shape}</svg>"#)
}

/// `marker` as `style` draws it.
fn symbol(marker: Marker, style: &Style) -> String {
    let colors = style.colors();
    let (color, shape) = match marker {
        Marker::Start => (colors.start, DISC),
        Marker::End => (colors.end, if colors.is_classic { DISC } else { CROSS }),
        Marker::Blockers => (colors.blockers, DOT),
        Marker::Unvisited => (colors.unvisited, if colors.is_classic { DISC } else { DIAMOND }),
    };
    let Color([red, green, blue, _]) = color;
    svg(&format!("#{red:02x}{green:02x}{blue:02x}"), shape)
}

/// The markers of the walks among `cards`, each in all the forms that their themes give it.
pub(super) fn html(cards: &[Card], language: &Language) -> String {
    let settings = cards.iter().map(|card| &card.item.request.plan.settings);
    let panels =
        settings.clone().flat_map(|settings| settings.panels()).map(|panel| &panel.settings);
    let walks = settings.chain(panels).filter(|settings| settings.command() == Command::Walk);
    let styles: Vec<&Style> = walks.map(|settings| &settings.style).collect();
    let mut items = String::new();
    for &(_, marker) in Marker::ALL {
        let meaning = said(PageWord::Marker(marker), language);
        let mut symbols = Vec::new();
        for style in styles.iter().filter(|style| style.shows(marker)) {
            let symbol = symbol(marker, style);
            if !symbols.contains(&symbol) {
                symbols.push(symbol);
            }
        }
        if !symbols.is_empty() {
            items += &format!("<li>{}{meaning}</li>\n", symbols.concat());
            if marker == Marker::End {
                let meaning = said(PageWord::StillMoving, language);
                items += &format!("<li>{}{meaning}</li>\n", svg("currentColor", ARROWHEAD));
            }
        }
    }
    if items.is_empty() {
        return items;
    }
    let label = said(PageWord::Key, language);
    format!("<ul class=\"key\" aria-label=\"{label}\">\n{items}</ul>\n")
}
