//! What the page shows of one picture.

use super::text::{address, paragraphs, said};
use crate::cli::gallery::check::Picture;
use crate::cli::gallery::record::Drawn;
use crate::cli::output::OutputKind;
use crate::figure::words::{EntryName, PageWord, Phrase};
use crate::figure::{AnimationKind, Language, Length, Style};
use crate::recipe::output::Format;
use crate::render::markup::escaped;

/// A thumbnail's height on the page is at most about this, in CSS pixels.
const SIDE: u32 = 320;
/// The font size that its markers and lines go with, in the same pixels.
const FONT: u32 = 12;
/// How many of a thumbnail's pixels lie along one of those, so that it is sharp on a dense screen.
const DENSITY: u32 = 2;

/// The first output of `item` that is of one of `kinds`, the earlier the better.
fn output<'a>(item: &'a Picture, kinds: &[OutputKind]) -> Option<(&'a str, OutputKind)> {
    kinds.iter().find_map(|kind| {
        let place = item.outputs.iter().position(|output| output.kind == *kind)?;
        Some((item.names[place].as_str(), *kind))
    })
}

/// The output that a browser can play.
fn animation(item: &Picture) -> Option<(&str, OutputKind)> {
    output(item, &[OutputKind::Mp4, OutputKind::Builtin(Format::Gif)])
}

/// An animation takes two columns, so that its words can be read as it plays.
fn thumbnail_size(item: &Picture) -> (u32, u32) {
    let columns = if animation(item).is_some() { 2 } else { 1 };
    (columns * DENSITY * SIDE, DENSITY * SIDE)
}

/// The style of `item` without its words, and without the sizes that suit only its own page.
pub(in crate::cli::gallery) fn thumbnail_style(item: &Picture) -> Style {
    let own = item.request.plan.settings.style.clone();
    let style = Style { cell: None, line_width: None, width: None, marks: Vec::new(), ..own };
    let (width, height) = thumbnail_size(item);
    style.size(width, height).font_size(Length::Pixels((DENSITY * FONT).into())).plain(true)
}

/// One picture on the page.
pub(in crate::cli::gallery) struct Card<'a> {
    pub(in crate::cli::gallery) item: &'a Picture,
    pub(in crate::cli::gallery) drawn: &'a Drawn,
}

impl Card<'_> {
    fn alt(&self, language: &Language) -> String {
        let Drawn { title, caption, .. } = self.drawn;
        match &self.item.texts.alt {
            Some(own) => escaped(own),
            None => said(PageWord::Alternative { title, caption }, language),
        }
    }

    /// The file that the thumbnail leads to: a still that a browser shows, if there is one.
    fn full_size(&self) -> String {
        let shown =
            [Format::Png, Format::Svg, Format::WebP, Format::Jpeg, Format::Gif, Format::Pdf];
        let kinds =
            [&shown.map(OutputKind::Builtin)[..], &[OutputKind::Mp4, OutputKind::Frames]].concat();
        address(output(self.item, &kinds).map_or(self.item.name(), |(name, _)| name))
    }

    fn picture(&self, language: &Language) -> String {
        let alt = self.alt(language);
        let source = address(&self.item.thumbnail());
        let (width, height) = thumbnail_size(self.item);
        let size = format!(r#"width="{}" height="{}""#, width / DENSITY, height / DENSITY);
        let thumbnail = format!(r#"<img src="{source}" {size} loading="lazy" alt="{alt}">"#);
        let badge = |word| format!(r#"<span class="badge">{}</span>"#, said(word, language));
        // An animation is fetched only when it is asked for: a lazy image waits for its fold to open.
        match animation(self.item) {
            Some((name, OutputKind::Mp4)) => {
                let files = format!(r#"src="{}" poster="{source}""#, address(name));
                let video =
                    format!(r#"<video {files} preload="none" controls aria-label="{alt}">"#);
                format!(r#"<div class="picture">{video}</video>{}</div>"#, badge(PageWord::Video))
            }
            Some((name, _)) => {
                let [play, stop] = [PageWord::Play, PageWord::Stop].map(|it| said(it, language));
                let buttons =
                    format!(r#"<span class="play">{play}</span><span class="stop">{stop}</span>"#);
                let gif = format!(r#"<img src="{}" loading="lazy" alt="{alt}">"#, address(name));
                format!(
                    r#"<details class="picture"><summary>{thumbnail}{buttons}</summary>{gif}</details>"#
                )
            }
            None => {
                let is_slides =
                    self.item.request.plan.settings.style.animation == AnimationKind::Slides;
                let badge = match output(
                    self.item,
                    &[OutputKind::Frames, OutputKind::Builtin(Format::Pdf)],
                ) {
                    Some(_) if is_slides => badge(PageWord::Slides),
                    Some((_, OutputKind::Frames)) => badge(PageWord::Frames),
                    _ => String::new(),
                };
                format!(r#"<a class="picture" href="{}">{thumbnail}{badge}</a>"#, self.full_size())
            }
        }
    }

    fn links(&self, language: &Language) -> String {
        let mut links = Vec::new();
        if let Some(link) = &self.item.live {
            let explore = said(PageWord::Explore, language);
            links.push(format!(r#"<a class="live" href="{}">{explore}</a>"#, escaped(link)));
        }
        for name in &self.item.names {
            links.push(format!(r#"<a href="{}">{}</a>"#, address(name), escaped(name)));
        }
        if let Some(entry) = self.item.request.plan.entry {
            let name = said(PageWord::Entry(&entry.id), language);
            links.push(format!(r#"<a href="https://oeis.org/{}">{name}</a>"#, entry.id));
        }
        links.join("\n")
    }

    /// The name of its entry, which stands above the title as it does in a picture.
    fn name(&self) -> String {
        let style = &self.item.request.plan.settings.style;
        let name = style.credit.as_ref().and_then(EntryName::of).text(&style.language);
        if name.is_empty() || name == self.drawn.title {
            return String::new();
        }
        format!("<div class=\"name\">{}</div>\n", escaped(&name))
    }

    /// The card, with its title in the element `heading`.
    pub(super) fn html(&self, anchor: &str, heading: &str, language: &Language) -> String {
        let class = if animation(self.item).is_some() { r#" class="wide""# } else { "" };
        let picture = self.picture(language);
        let (name, title) = (self.name(), escaped(&self.drawn.title));
        let caption = paragraphs(&self.drawn.caption);
        // The user's words take the caption's place, and it joins the command.
        let (shown, label, folded) = match &self.item.texts.description {
            Some(description) => (paragraphs(description), PageWord::Details, caption),
            None => (caption, PageWord::Command, String::new()),
        };
        let (label, links) = (said(label, language), self.links(language));
        let command = escaped(&self.drawn.inputs.command);
        format!(
            r#"<article id="{anchor}"{class}>
{picture}
{name}<{heading}>{title}</{heading}>
{shown}<div class="files">{links}</div>
<details class="command"><summary>{label}</summary>
{folded}<code>{command}</code>
</details>
</article>
"#
        )
    }
}
