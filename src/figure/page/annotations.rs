//! What any scene may gain: marks, highlights, and a diagram of an unusual piece.

use kurbo::Rect;

use super::callouts::{Callouts, Whereabouts};
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::base::option_name::OptionName;
use crate::board::{Cell, Lattice, Piece};
use crate::compute::{Kind, Meaning, Origin, Subject};
use crate::draw::{Group, Item, Margins};
use crate::figure::scene::explanation::{Explanation, Symbol};
use crate::figure::scene::highlight::Highlight;
use crate::figure::scene::locator;
use crate::figure::scene::panel::Panel;
use crate::figure::scene::pointer::Pointer;
use crate::figure::scene::projection::ground;
use crate::figure::scene::subject::SubjectScene;
use crate::figure::scene::viewport::Viewport;
use crate::figure::style::{Part, Style};
use crate::figure::words::{Heading, Leaps, Phrase, Role};
use crate::rule::Rule;

/// More diagrams of leaps than this would crowd out the close-ups.
const MOST_DIAGRAMS: usize = 2;
/// How far the box of a close-up may reach past the main panel.
const OVERHANG: f64 = 36.0;

#[derive(Default)]
pub(crate) struct Annotations {
    pub(crate) pointers: Vec<Pointer>,
    /// Pointers that nobody asked for, and that a board with numbers does without.
    milestones: Vec<Pointer>,
    pub(crate) highlights: Vec<Highlight>,
    /// Their lines of the legend.
    pub(crate) legend: Vec<Explanation>,
    /// What was asked for and cannot be shown on this subject.
    warnings: Vec<String>,
}

/// What came of drawing some panels.
#[derive(Default)]
pub(crate) struct PanelReport {
    /// The symbols that they reported.
    pub(crate) symbols: Vec<Symbol>,
    /// What was asked for and found no room.
    pub(crate) warnings: Vec<String>,
}

/// Gives a letter to each close-up that the main panel will point to.
pub(crate) fn letter(panels: &mut [Panel]) -> Vec<Option<char>> {
    // Where the main panel has numbers, those tell where a close-up is, and a letter would hide one.
    let mut letters = ('A'..='Z').take(if panels[0].has_numbers { 0 } else { usize::MAX });
    let each = panels.iter_mut().map(|panel| {
        let letter = if panel.is_located { letters.next()? } else { return None };
        panel.heading =
            panel.heading.take().map(|heading| Heading::Lettered(letter, Box::new(heading)));
        Some(letter)
    });
    each.collect()
}

/// The diagrams of the subject's pieces.
fn diagrams(subject: &Subject) -> Vec<Explanation> {
    let rule = subject.rule();
    let pieces = match &subject.kind {
        Kind::Placement(placement) => placement.pieces(),
        Kind::Values(values) if values.meaning != Meaning::Mex => &[],
        Kind::Walk(walk) if walk.origin == Origin::Jumps => &[],
        _ => std::slice::from_ref(&rule.piece),
    };
    let different = pieces.iter().enumerate().filter(|(at, piece)| !pieces[..*at].contains(piece));
    let each = different.filter_map(|(_, piece)| leaps(&rule.clone().piece(piece.clone())));
    let each: Vec<Explanation> = each.collect();
    if each.len() <= MOST_DIAGRAMS { each } else { Vec::new() }
}

/// The leaps of a piece that not everyone knows.
fn leaps(rule: &Rule) -> Option<Explanation> {
    let lattice = rule.squares().lattice();
    let is_knight = rule.piece == Piece::knight() && lattice == Lattice::Square;
    if is_knight || rule.piece == Piece::king() || rule.piece.goes_anywhere() {
        return None;
    }
    let further = rule.piece.rides(lattice).into_iter().map(|step| Cell::default() + step + step);
    let cells = rule.moves().into_iter().map(|step| Cell::default() + step).chain(further);
    let leaps = cells.map(|cell| ground(lattice, cell).to_vec2());
    Some(Explanation::Symbol(Symbol::Leaps(leaps.collect()), Role::Leaps(Leaps::of(rule))))
}

impl Annotations {
    /// Those that `style` asks for on the `scene` of `subject`.
    pub(crate) fn new(
        subject: &Subject,
        scene: &SubjectScene,
        style: &Style,
        monitor: &Monitor,
    ) -> Result<Self> {
        let mut all = Self::default();
        let shown = match scene {
            SubjectScene::Walk(walk) => Some((&walk.excerpt.span, walk.excerpt.bounds)),
            SubjectScene::Field(_) => None,
            // A plot has no squares.
            SubjectScene::Family(_) => return Ok(all),
        };
        if style.axes && subject.rule().squares().lattice() == Lattice::Hex {
            let axes = OptionName::Axes;
            all.warnings.push(format!("{axes}: hexagons stand in no columns, so none are drawn"));
        }
        all.warnings.extend(scene.crop_warning());
        if let (SubjectScene::Walk(walk), [], false) =
            (scene, &style.marks[..], style.hides(Part::CloseUps))
        {
            all.milestones = walk.milestones();
        }
        for mark in &style.marks {
            let pointer = scene.pointer(mark, monitor);
            all.pointers
                .push(pointer.map_err(|error| error.at_value(OptionName::Mark, mark.place))?);
        }
        for ranked in style.highlights.iter().enumerate() {
            let highlight =
                Highlight::new(ranked, &*subject.table(), shown, &style.colors(), monitor)
                    .map_err(|error| error.at_option(OptionName::Highlight))?;
            all.highlights.push(highlight);
        }
        all.highlights.extend(Highlight::of_terms(subject, style, monitor)?);
        all.legend.extend(all.highlights.iter().flat_map(Highlight::legend));
        all.legend.extend(diagrams(subject));
        Ok(all)
    }

    /// Draws the finished `panels` with the annotations, whose labels keep to `room`.
    pub(crate) fn draw(&self, mut panels: Vec<Panel>, room: Rect, out: &mut Group) -> PanelReport {
        for panel in &mut panels {
            self.highlights.iter().for_each(|highlight| highlight.add(panel));
        }
        let located = letter(&mut panels).into_iter().zip(&panels).filter_map(|(letter, panel)| {
            Some((letter?, Whereabouts::of(&panel.viewport, &panels[0])?))
        });
        let located: Vec<_> = located.collect();
        for &(_, place) in &located {
            if let Whereabouts::Window(window) = place {
                panels[0].overlay_beneath(move |out, Viewport { look, area, .. }| {
                    out.within(area.grown(look.px(OVERHANG)), |out| {
                        locator::draw(out, look, window)
                    });
                });
            }
        }
        panels[0].draw(out);

        let mut callouts = Callouts::new(&panels[0], room, out, &panels[1..]);
        let mut above = Group { clip: out.clip, items: Vec::new() };
        callouts.draw_letters(&mut above, &located);
        let unplaced = callouts.draw_pointers(&mut above, &self.pointers);
        if !panels[0].has_numbers {
            callouts.draw_pointers(&mut above, &self.milestones);
        }
        // Half a number would be worse than none.
        let is_covered = |ink: Rect| callouts.labels.iter().any(|label| label.overlaps(ink));
        out.remove(&|item| matches!(item, Item::Text(text) if is_covered(text.ink())));
        out.items.append(&mut above.items);
        panels[1..].iter().for_each(|panel| panel.draw(out));
        let warnings = unplaced.iter().map(|label| {
            let label = label.english();
            format!(
                "{}: there is no room for `{label}`; shorten it, or make the picture larger",
                OptionName::Mark
            )
        });
        let symbols = panels.into_iter().flat_map(|panel| panel.drawn).map(|(symbol, _)| symbol);
        let warnings = self.warnings.iter().cloned().chain(warnings).collect();
        PanelReport { warnings, symbols: symbols.collect() }
    }
}
