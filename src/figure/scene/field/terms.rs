//! What tells the entries about one placement apart: each shows what its terms are about.

use std::sync::Arc;

use super::backdrop::Backdrop;
use super::filling::Filling;
use super::scale::{ColorScale, Scheme};
use super::scene::FieldScene;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::compute::{BoardValues, Field, Placement, PlacementTable};
use crate::draw::{Color, Ramp};
use crate::figure::style::{GREYS, Style};
use crate::figure::words::Quantity;

/// On a larger board, working out a term for each square would take far longer than the game.
const LARGEST_RADIUS: u64 = 2_000;

/// The colours of `count` armies and of the empty squares. If the entry in `style` lists the
/// squares of one of those, the rest recede. All stay as far apart in grey as they were.
pub(super) fn army_colors(count: usize, style: &Style) -> (Vec<Color>, Color) {
    let colors = style.colors();
    let (usual, [board, _]) = (&colors.armies, colors.ivory);
    let mut armies = usual[..count].to_vec();
    let picked = style.credit.as_ref().and_then(|credit| credit.player());
    match picked.filter(|_| style.names_players() && (2..GREYS).contains(&count)) {
        None => {}
        Some(0) => {
            let dull = |army: &Color| army.mix(usual[0], 0.55).as_light_as(*army);
            return (armies.iter().map(dull).collect(), usual[GREYS - 1]);
        }
        Some(picked) => {
            let paler = usual[count.min(2)..GREYS].iter().filter(|it| **it != usual[picked - 1]);
            let others = armies.iter_mut().zip(1..).filter(|(_, player)| *player != picked);
            others.zip(paler).for_each(|((army, _), grey)| *army = army.as_light_as(*grey));
        }
    }
    (armies, board)
}

/// The terms on their squares, if the entry in `style` has terms that are not the squares.
pub(super) fn scene(
    placement: &Placement,
    style: &Style,
    monitor: &Monitor,
) -> Result<Option<FieldScene>> {
    let (table, radius) = (PlacementTable { placement, unbroken: false }, placement.window.radius);
    let credit = style.credit.as_ref().filter(|_| radius <= LARGEST_RADIUS);
    let terms = credit.map(|credit| BoardValues::of_terms(&table, &credit.query, radius, monitor));
    let Some(terms) = terms.transpose()?.flatten() else { return Ok(None) };
    let (terms, colors) = (Arc::new(terms), style.colors());
    let mut scale = ColorScale::new(&*terms, &colors);
    let mut backdrop = Backdrop::Page;
    // Where the sign of a term tells whose square it is, each side has that player's colour.
    let army = |sign: i64| {
        let squares = placement.window.squares;
        let mut cells =
            (0..placement.window.end()).map(|index| squares.cell(index + squares.first));
        let cell = cells.find(|cell| terms.value(*cell).number().map(i64::signum) == Some(sign))?;
        Some(colors.armies[placement.player(cell)? - 1])
    };
    if scale.diverges()
        && let (Scheme::Gradient(gradient), Some(below), Some(above)) =
            (&mut scale.scheme, army(-1), army(1))
    {
        let [board, frame] = colors.ivory;
        gradient.ramp = Ramp::from_fn(|share| {
            let strength = (2.0 * share - 1.0).abs().sqrt();
            board.mix(if share < 0.5 { below } else { above }, strength)
        });
        backdrop = Backdrop::Board(frame);
    }
    let mut scene = FieldScene::new(terms.clone(), Quantity::Term, Some(scale), style);
    (scene.filling, scene.backdrop) = (Some(Filling::Squares(terms)), backdrop);
    Ok(Some(scene))
}
