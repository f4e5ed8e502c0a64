//! The colours that a theme and the user's own come to.

use super::theme::{DARK, LIGHT, Swatches, Theme};
use crate::draw::{Color, Colormap, Ramp};

/// The markers keep Scott R. Shannon's colours in every built-in theme.
const START: Color = Color::hex(0x19c85a);
const END: Color = Color::hex(0xff3131);
const BLOCKER: Color = Color::hex(0x2f8bff);
const UNVISITED: Color = Color::hex(0xffdc1e);

/// So many categories can be told apart in grey. Any more need a second cue.
pub(crate) const GREYS: usize = 4;

/// The armies that follow a placement's black one, in every theme. With it, the first three are 15
/// points of luma apart, and so are the last four.
const ARMIES: [u32; 7] = [0xd32f2f, 0x4f9be8, 0xf0ba2a, 0x14502f, 0x0c8585, 0xf0702a, 0xf5a0be];
/// Their board, and a shade for the lines on it.
const IVORY: [u32; 2] = [0xf6efdc, 0xd9cfb4];
/// From below 0 to above it. 0 is the shade that is most like the page.
const SIGNED_ON_DARK: [u32; 5] = [0xb8ecff, 0x3f86dc, 0x262a36, 0xdd5a48, 0xffe2ad];
const SIGNED_ON_LIGHT: [u32; 5] = [0x173f86, 0x5c9fdb, 0xf1efea, 0xea8a5b, 0x951b2b];

/// The least contrast of text, which is that of WCAG's level AA.
const READABLE: f64 = 4.5;
/// The least contrast of a line. A marker with less gets an outline.
const VISIBLE: f64 = 2.2;
/// Colours that the user chose for lines are changed only where they have less than this.
const DISCERNIBLE: f64 = 1.5;
/// Two colours that are nearer than this in Oklab would be taken for one.
const ALIKE: f64 = 0.1;

/// The colours that a user has chosen in place of a theme's.
#[derive(Clone, Debug, Default)]
pub(crate) struct Chosen {
    pub(crate) background: Option<Color>,
    pub(crate) text: Option<Color>,
    pub(crate) accent: Option<Color>,
    pub(crate) board: Option<Color>,
    pub(crate) ramp: Vec<Color>,
    pub(crate) players: Vec<Color>,
    pub(crate) start: Option<Color>,
    pub(crate) end: Option<Color>,
    pub(crate) blockers: Option<Color>,
    pub(crate) unvisited: Option<Color>,
}

impl Chosen {
    /// The colour that takes the place of the theme's violet, if the user has a palette.
    fn leading(&self) -> Option<Color> {
        self.accent.or(self.ramp.first().or(self.players.first()).copied())
    }

    /// The stops of the user's ramp. An accent alone makes one, as light as the theme's at each end.
    fn stops(&self, swatches: Swatches) -> Vec<Color> {
        let ends = [swatches.steps[0], swatches.steps[swatches.steps.len() - 1]].map(Color::hex);
        match self.accent {
            Some(accent) if self.ramp.is_empty() => ends.map(|end| accent.as_light_as(end)).into(),
            _ => self.ramp.clone(),
        }
    }

    /// The theme's categories, led by the user's colour. One that is too like that turns grey.
    fn categories(&self, swatches: Swatches) -> [Color; 8] {
        let usual = swatches.categories.map(Color::hex);
        let Some(leading) = self.leading().map(|it| it.as_light_as(usual[0])) else { return usual };
        let apart = |color: Color| match color.distance(leading) < ALIKE {
            true => Color::BLACK.as_light_as(color),
            false => color,
        };
        std::array::from_fn(|index| if index == 0 { leading } else { apart(usual[index]) })
    }
}

/// Every colour that a picture is drawn with.
#[derive(Clone)]
pub(crate) struct Colors {
    /// What the picture is cleared to. It may be clear.
    pub(crate) page: Color,
    /// The solid colour that the picture is meant to be seen on.
    pub(crate) background: Color,
    /// Black or white: what a colour is moved towards to make it show.
    ink: Color,
    pub(crate) text: Color,
    pub(crate) muted: Color,
    accent: Color,
    /// The shades of a chequered board. Hexagons need all three.
    pub(crate) cells: [Color; 3],
    pub(crate) start: Color,
    pub(crate) end: Color,
    pub(crate) blockers: Color,
    pub(crate) unvisited: Color,
    pub(crate) inbound: Color,
    /// For lines: every shade stands out from the background.
    pub(crate) steps: Ramp,
    /// For filled cells, from near to far.
    pub(crate) heat: Ramp,
    pub(crate) categories: Vec<Color>,
    highlights: [Color; 3],
    /// For walkers, in their order.
    pub(crate) players: Vec<Color>,
    /// For the players of a placement, whose board has the two shades of `ivory`.
    pub(crate) armies: Vec<Color>,
    pub(crate) ivory: [Color; 2],
    /// For signed values, with 0 in its middle.
    pub(crate) diverging: Ramp,
    pub(crate) is_classic: bool,
}

impl Colors {
    /// `page` and `colormap` are options, which come before the `chosen` colours and the `theme`.
    pub(crate) fn new(
        theme: Theme,
        chosen: &Chosen,
        page: Option<Color>,
        colormap: Colormap,
    ) -> Self {
        let own = theme.swatches();
        let mut pages = page.into_iter().chain(chosen.background);
        let background = pages.find(|page| *page != Color::CLEAR);
        let background = background.unwrap_or(Color::hex(own.background));
        let own_ink = Color::hex(own.background).contrasting();
        let wanted = chosen.text.map_or(own_ink, |text| text.contrasting().contrasting());
        let ink =
            if wanted.contrast(background) >= READABLE { wanted } else { background.contrasting() };
        let swatches = match ink {
            _ if ink == own_ink => own,
            Color::BLACK => LIGHT,
            _ => DARK,
        };
        let text = chosen.text.unwrap_or(Color::hex(swatches.text));
        let muted =
            chosen.text.map_or(Color::hex(swatches.muted), |text| text.mix(background, 0.3));
        let usual_cells = chequer(background, Color::hex(swatches.muted), ink);
        let readable = |color| as_text(color, background, usual_cells, ink);
        let cells = match chosen.board {
            Some(board) => [0.0, 0.07, 0.13].map(|share| board.mix(board.contrasting(), share)),
            None => usual_cells,
        };
        let own_stops = chosen.stops(swatches);
        let visible = |color: Color| color.set_off(&[background], VISIBLE, ink);
        let discernible = |color: Color| color.set_off(&[background], DISCERNIBLE, ink);
        let (steps, heat) = match colormap.ramp() {
            Some(ramp) if colormap == Colormap::Rainbow => (ramp.clone(), ramp),
            Some(ramp) if ink == Color::BLACK => (ramp.between(0.0, 0.8), as_heat(&ramp)),
            Some(ramp) => (ramp.between(0.28, 1.0), as_heat(&ramp)),
            None if !own_stops.is_empty() => (Ramp::through(&own_stops), Ramp::through(&own_stops)),
            None => {
                let stops: Vec<Color> = swatches.steps.iter().copied().map(Color::hex).collect();
                let steps = Ramp::through(&stops).recolored(visible);
                (steps.clone(), Colormap::Magma.ramp().map_or(steps, |magma| as_heat(&magma)))
            }
        };
        let categories = Vec::from(chosen.categories(swatches).map(visible));
        let mut players: Vec<Color> = chosen.players.iter().copied().map(discernible).collect();
        players.extend(categories.iter().skip(players.len()));
        let ivory = match chosen.board {
            Some(board) => [board, board.mix(board.contrasting(), 0.12)],
            None => IVORY.map(Color::hex),
        };
        let usual_armies = [swatches.black].into_iter().chain(ARMIES).skip(chosen.players.len());
        let usual_armies = usual_armies
            .map(|rgb| Color::hex(rgb).set_off(&ivory[..1], DISCERNIBLE, ivory[0].contrasting()));
        let usual_accent = if own.is_classic { muted } else { categories[0] };
        let diverging = match (colormap, &chosen.ramp[..]) {
            (Colormap::Theme, []) if ink == Color::BLACK => {
                Ramp::through(&SIGNED_ON_LIGHT.map(Color::hex))
            }
            (Colormap::Theme, []) => Ramp::through(&SIGNED_ON_DARK.map(Color::hex)),
            _ => heat.between(1.0, 0.0),
        };
        Self {
            armies: chosen.players.iter().copied().chain(usual_armies).collect(),
            ivory,
            diverging,
            page: page.or(chosen.background).unwrap_or(background),
            background,
            ink,
            text: readable(text),
            muted: readable(muted),
            accent: readable(chosen.leading().unwrap_or(usual_accent)),
            highlights: swatches.highlights.map(Color::hex).map(visible),
            cells,
            start: chosen.start.unwrap_or(START),
            end: chosen.end.unwrap_or(END),
            blockers: chosen.blockers.unwrap_or(BLOCKER),
            unvisited: chosen.unvisited.unwrap_or(UNVISITED),
            inbound: visible(Color::hex(swatches.inbound)),
            steps: steps.recolored(discernible),
            heat,
            categories,
            players,
            is_classic: own.is_classic,
        }
    }

    /// `color`, changed no more than it takes to read as text on the background and the chequer.
    pub(crate) fn readable(&self, color: Color) -> Color {
        as_text(color, self.background, self.cells, self.ink)
    }

    /// The same for what stands on the board alone, which a user may have made unlike the page.
    pub(crate) fn on_board(&self, color: Color) -> Color {
        color.set_off(&self.cells, READABLE, self.cells[0].contrasting())
    }

    /// The accent as a line on the board.
    pub(crate) fn numbering(&self) -> Color {
        self.accent.set_off(&self.cells, DISCERNIBLE, self.cells[0].contrasting())
    }

    /// The colour of names and letters.
    pub(crate) fn accent(&self) -> Color {
        self.accent
    }

    /// The colour of the cells that stand out from a plain board.
    pub(crate) fn mark(&self) -> Color {
        if self.is_classic {
            self.text
        } else {
            self.steps.at(if self.ink == Color::BLACK { 0.08 } else { 0.8 })
        }
    }

    /// The colour of a visited square that would else have `shade`.
    pub(crate) fn visited(&self, shade: Color) -> Color {
        shade.mix(self.numbering(), if shade.is_light() { 0.24 } else { 0.3 })
    }

    /// The grey of a square that no move may land on.
    pub(crate) fn obstacle(&self) -> Color {
        self.background.mix(self.muted, 0.55)
    }

    /// The colour of the walks of a sweep that repeat, where others show a number.
    pub(crate) fn repeating(&self) -> Color {
        self.start
    }

    /// The colour of the highlight with `rank`. None is like a marker's.
    pub(crate) fn highlight(&self, rank: usize) -> Color {
        let [first, third, fourth] = self.highlights;
        [first, self.text, third, fourth][rank % 4]
    }

    /// The outline that a mark of `color` needs, if it is too like the background.
    pub(crate) fn outline(&self, color: Color) -> Option<Color> {
        (color.contrast(self.background) < VISIBLE).then_some(self.text)
    }

    /// The colours that a GIF's palette must hold exactly.
    pub(crate) fn exact(&self) -> Vec<Color> {
        vec![self.start, self.end, self.blockers, self.unvisited, Color::BLACK, Color::WHITE]
    }
}

/// `color`, changed no more than it takes to read as text on `backing`.
pub(crate) fn readable_on(backing: Color, color: Color) -> Color {
    color.set_off(&[backing], READABLE, backing.contrasting())
}

/// A colour map from its light end to near its dark one.
fn as_heat(ramp: &Ramp) -> Ramp {
    ramp.between(0.97, 0.17)
}

/// `color` as text on the page, and on its board too unless no one colour reads on both.
fn as_text(color: Color, background: Color, cells: [Color; 3], ink: Color) -> Color {
    let mut backings = vec![background];
    backings.extend(cells.iter().filter(|cell| cell.contrast(ink) >= READABLE));
    color.set_off(&backings, READABLE, ink)
}

/// The shades of a board. They lean towards the text's colour, unless the background is of so
/// middling a lightness that they would leave the text no contrast.
fn chequer(background: Color, muted: Color, ink: Color) -> [Color; 3] {
    // Pure black needs a longer stride in Oklab before a shade shows at all.
    let lift = if background == Color::BLACK { 0.2 } else { 0.0 };
    let shares = if ink == Color::BLACK { [0.03, 0.1, 0.16] } else { [0.07, 0.14, 0.2] };
    if background.contrast(ink) >= 2.0 * READABLE {
        shares.map(|share| background.mix(muted, share + lift))
    } else {
        [0.04, 0.1, 0.16].map(|share| background.mix(ink.contrasting(), share))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::names::Choice;

    #[test]
    fn contrast_is_that_of_wcag() {
        assert!((Color::BLACK.contrast(Color::WHITE) - 21.0).abs() < 0.01);
        // The lightest grey that passes on white, and the next.
        assert!((Color::hex(0x767676).contrast(Color::WHITE) - 4.54).abs() < 0.01);
        assert!((Color::WHITE.contrast(Color::hex(0x777777)) - 4.48).abs() < 0.01);
    }

    #[test]
    fn text_reads_and_lines_show_on_any_background() {
        let mut random = fastrand::Rng::with_seed(14);
        let hard = [0x00857c, 0xe4002b, 0x777777, 0x767676, 0x000000, 0xffffff];
        let others: Vec<u32> = (0..150).map(|_| random.u32(..1 << 24)).collect();
        for rgb in hard.into_iter().chain(others) {
            let text = random.bool().then_some(Color::hex(random.u32(..1 << 24)));
            let chosen = Chosen { text, ..Chosen::default() };
            for (_, theme) in Theme::ALL {
                let background = Color::hex(rgb);
                let colors = Colors::new(*theme, &chosen, Some(background), Colormap::Theme);
                for text in [colors.text, colors.muted, colors.readable(background)] {
                    for ground in colors.cells.into_iter().chain([background]) {
                        assert!(text.contrast(ground) >= 4.5, "{text} on {ground}");
                    }
                }
                for line in colors.steps.shades().iter().chain(&colors.categories) {
                    assert!(line.contrast(background) >= 2.2, "{line} on {background}");
                }
            }
        }
    }

    #[test]
    fn in_grey_the_light_theme_still_orders_its_steps() {
        let steps = Colors::new(Theme::Light, &Chosen::default(), None, Colormap::Theme).steps;
        let greys = [0.0, 0.25, 0.5, 0.75, 1.0].map(|at| steps.at(at).contrast(Color::WHITE));
        assert!(greys.windows(2).all(|pair| pair[0] > 1.3 * pair[1]), "{greys:?}");
    }
}
