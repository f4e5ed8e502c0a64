//! What a viewer would notice in a story's frames: a jolt, a pop, or a piece that is not there.

use std::collections::BTreeMap;
use std::sync::Arc;

use kurbo::{Point, Rect};

use crate::base::monitor::Monitor;
use crate::draw::{Group, Item, Margins};
use crate::figure::animation::timeline::Camera;
use crate::figure::layout::Layout;
use crate::figure::scene::sign::Sign;
use crate::figure::scene::viewport::Viewport;
use crate::figure::style::{Look, Marker};
use crate::recipe::Recipe;

const FPS: f64 = 25.0;
/// A camera that goes less far in a frame stands still, but for rounding.
const STILL: f64 = 1e-10;
const STORIES: [&str; 14] = [
    "source = 'A316667'",
    "source = 'A333714'",
    "source = 'A307422'\nstart = 8953",
    "source = 'A307422'\nstart = 780",
    "source = 'A323808'",
    "source = 'A336402'",
    "source = 'A344046'",
    "piece = 'camel'\nsize = '1080x1920'",
    "walkers = 3\nsize = '1080x1080'",
    "visits = 2\nmax-steps = 4000\nmark = ['step=700', 'step=2']",
    "piece = 'anywhere'\nonly = 'isprime(n)'\nmax-steps = 300",
    "board = 'hex'\npiece = 'king'\nmax-steps = 30\nslow-steps = 9",
    "source = 'A316667'\nsteps = '900..1200'",
    "max-steps = 0",
];

/// The marker that a viewer would take `item` for. In the default theme each has its own colour.
fn marker_of(look: &Look, item: &Item) -> Option<Marker> {
    let color = item.color().filter(|_| !matches!(item, Item::Text(_)))?;
    let signs = [Sign::Start, Sign::Trap, Sign::Blocker, Sign::Unvisited];
    signs.into_iter().find(|sign| sign.color(look) == color).map(Sign::marker)
}

/// One frame: the board's viewport, and what its panels draw.
struct Frame {
    port: Viewport,
    drawn: Group,
}

fn frames(recipe: &str, camera: Camera) -> Vec<Frame> {
    let (recipe, monitor) = (Recipe::from_toml(recipe).unwrap(), &Monitor::new());
    let subject = recipe.compute(monitor).unwrap();
    let layout = Layout::new(&subject, &recipe.style().unwrap(), monitor).unwrap();
    let timeline = layout.timeline(camera).unwrap();
    let each = (0..(timeline.seconds() * FPS) as u32).map(|frame| {
        let panels = timeline.moment(f64::from(frame) / FPS).panels;
        let mut drawn = Group { clip: layout.still.root.clip, items: Vec::new() };
        panels.iter().for_each(|panel| panel.draw(&mut drawn));
        Frame { port: panels[0].viewport.clone(), drawn }
    });
    each.collect()
}

/// How much shows of each thing in `group` that `name` gives a name.
fn opacities(group: &Group, name: &dyn Fn(&Item) -> Vec<String>) -> BTreeMap<String, f64> {
    let mut all = BTreeMap::new();
    for item in &group.items {
        let mut own = BTreeMap::new();
        match item {
            Item::Group(inner) => own = opacities(inner, name),
            Item::Dissolve(dissolve) => {
                for (side, weight) in
                    dissolve.sides.iter().zip([1.0 - dissolve.share, dissolve.share])
                {
                    for (name, opacity) in opacities(side, name) {
                        *own.entry(name).or_default() += weight * opacity;
                    }
                }
            }
            leaf => own.extend(name(leaf).into_iter().map(|name| (name, 1.0))),
        }
        for (name, opacity) in own {
            let most: &mut f64 = all.entry(name).or_default();
            *most = most.max(opacity);
        }
    }
    all
}

impl Frame {
    fn leaves(&self) -> Vec<&Item> {
        let mut leaves = Vec::new();
        let mut open = vec![&self.drawn];
        while let Some(group) = open.pop() {
            for item in &group.items {
                match item {
                    Item::Group(inner) => open.push(inner),
                    Item::Dissolve(dissolve) => open.extend(dissolve.sides.iter()),
                    leaf => leaves.push(leaf),
                }
            }
        }
        leaves
    }

    fn pieces(&self) -> Vec<Point> {
        let look = &self.port.look;
        let each = self.leaves().into_iter().filter_map(|item| match item {
            Item::Text(text) if text.string.starts_with(|letter| ('♔'..='♟').contains(&letter)) => {
                Some(text.ink().center())
            }
            // A piece that chess lacks is a disc, and no other in the text's colour is as large.
            Item::Shape(shape) if shape.stroke.is_none() && shape.color == look.colors.text => {
                let area = item.bounds()?;
                let is_round = (area.width() - area.height()).abs() < 0.01;
                (is_round && area.width() > look.px(30.0)).then(|| area.center())
            }
            _ => None,
        });
        each.collect()
    }

    /// What `item` is, or its words, unless it is a counter, or a shape that grows out of nothing.
    fn name(&self, item: &Item) -> Vec<String> {
        let Viewport { look, area, .. } = &self.port;
        let is_on_board = item.bounds().is_none_or(|bounds| bounds.overlaps(*area));
        let name = match item {
            // A dissolve takes a line apart, and fades its words one by one.
            Item::Text(text) => {
                let is_counter = |word: &String| !is_on_board && word.starts_with(char::is_numeric);
                let words = text.words().into_iter().map(|word| word.string);
                return words.filter(|word| !is_counter(word)).collect();
            }
            Item::Line(line) if line.span.end - line.span.start > 20 => {
                Some(format!("line {:?}", Arc::as_ptr(&line.polyline).cast::<()>()))
            }
            Item::Fill(_, color) if is_on_board && *color == look.colors.cells[1] => {
                Some("chequer".to_owned())
            }
            _ => marker_of(look, item).filter(|_| is_on_board).map(|marker| format!("{marker:?}")),
        };
        Vec::from_iter(name)
    }

    /// The names of what is sliding over the board's sides, or lies under one of `pieces`. The camera has
    /// just gone, or will go, as far as `travel`.
    fn half_hidden(&self, pieces: &[Point], travel: f64) -> Vec<String> {
        let cell = self.port.view.scale;
        let is_exposed = |at: Point| {
            let inner =
                self.port.area.grown(-cell.max(100.0) - travel * self.port.area.size().max_side());
            let is_at_side =
                self.port.area.grown(cell.max(100.0)).contains(at) && !inner.contains(at);
            !is_at_side
                && pieces.iter().all(|piece| piece.distance(at) > cell || piece.distance(at) == 0.0)
        };
        let hidden = self.leaves().into_iter().filter(|item| {
            let is_board =
                matches!(item, Item::Fill(..)) && marker_of(&self.port.look, item).is_none();
            !is_board && item.bounds().is_some_and(|bounds| !is_exposed(bounds.center()))
        });
        hidden.flat_map(|item| self.name(item)).collect()
    }
}

/// How far the camera has gone between two frames, in widths of the board's room.
fn travel(from: &Frame, to: &Frame) -> f64 {
    let [from, to] = [from, to].map(|frame| frame.port.view.ground(from.port.area));
    let sides = [from.x0 - to.x0, from.x1 - to.x1, from.y0 - to.y0, from.y1 - to.y1];
    sides.map(f64::abs).into_iter().fold(0.0, f64::max) / from.size().max_side()
}

fn camera_faults(frames: &[Frame]) -> Vec<String> {
    let speeds: Vec<f64> = frames.windows(2).map(|pair| travel(&pair[0], &pair[1])).collect();
    let jolts = speeds
        .windows(2)
        .enumerate()
        .filter(|(_, pair)| pair[0] > 0.25 || (pair[0] - pair[1]).abs() > 0.04);
    let moves = speeds.chunk_by(|a, b| (*a > STILL) == (*b > STILL)).filter(|run| run[0] > STILL);
    let hasty = moves.filter(|run| (run.len() as f64) < 1.2 * FPS);
    let jolts = jolts.map(|(index, pair)| format!("a jolt at {index}: {pair:?}"));
    jolts.chain(hasty.map(|run| format!("a move of {} frames", run.len()))).collect()
}

fn piece_faults(frames: &[Frame]) -> Vec<String> {
    let first = frames.iter().position(|frame| !frame.pieces().is_empty()).unwrap_or(0);
    let is_lost = |frame: &Frame| !frame.pieces().iter().any(|at| frame.port.area.contains(*at));
    let lost = frames.iter().enumerate().skip(first).filter(|(_, frame)| is_lost(frame));
    lost.map(|(index, _)| format!("no piece at {index}")).collect()
}

fn pops(frames: &[Frame]) -> Vec<String> {
    let shown: Vec<_> =
        frames.iter().map(|frame| opacities(&frame.drawn, &|item| frame.name(item))).collect();
    let mut pops = Vec::new();
    for (index, (pair, frames)) in shown.windows(2).zip(frames.windows(2)).enumerate() {
        let pieces: Vec<Point> = frames.iter().flat_map(Frame::pieces).collect();
        for name in pair[0].keys().chain(pair[1].keys()) {
            let [before, after] = [0, 1].map(|side| pair[side].get(name).copied().unwrap_or(0.0));
            // A line grows step by step.
            let has_grown = name.starts_with("line ") && before == 0.0;
            let is_hidden = |frame: &Frame| {
                frame.half_hidden(&pieces, travel(&frames[0], &frames[1])).contains(name)
            };
            if (before - after).abs() > 0.6 && !has_grown && !frames.iter().any(is_hidden) {
                pops.push(format!("`{name}` goes from {before} to {after} at {index}"));
            }
        }
    }
    pops
}

#[test]
fn the_camera_glides_the_piece_stays_in_view_and_nothing_pops() {
    let mut all = Vec::new();
    for story in STORIES {
        for camera in [Camera::Smooth, Camera::Resting] {
            let frames = frames(story, camera);
            for faults in [camera_faults(&frames), piece_faults(&frames), pops(&frames)] {
                all.extend(
                    faults.iter().take(3).map(|fault| format!("{story:?}, {camera:?}: {fault}")),
                );
            }
        }
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn the_board_takes_two_fifths_of_any_page() {
    let sizes =
        [(1080, 1920), (1080, 1350), (1080, 1080), (1200, 1080), (1440, 1080), (1920, 1080)];
    for source in ["A316667", "A333714", "A392177"] {
        let recipe = Recipe::sequence(source).unwrap();
        let subject = recipe.compute(&Monitor::new()).unwrap();
        for (width, height) in sizes {
            let style = recipe.style().unwrap().size(width, height);
            let layout = Layout::new(&subject, &style, &Monitor::new()).unwrap();
            let board =
                layout.timeline(Camera::Smooth).unwrap().moment(0.0).panels[0].viewport.area;
            let share = board.size().min_side().powi(2) / f64::from(width * height);
            assert!(share >= 0.4, "{source} at {width}x{height}: {share}");
        }
    }
}

#[test]
fn the_path_fills_half_of_the_view_throughout_the_run() {
    for camera in [Camera::Smooth, Camera::Resting] {
        let frames = frames("source = 'A316667'\nchapters = 'run'", camera);
        let opening = frames[0].port.view;
        let pulled_back: Vec<&Frame> =
            frames.iter().filter(|frame| frame.port.view != opening).collect();
        assert!(pulled_back.len() > 100);
        for (index, frame) in pulled_back.iter().enumerate() {
            let lines = frame.leaves().into_iter().filter_map(|item| match item {
                Item::Line(line) if !line.span.is_empty() => Some(line.reach(line.span.clone())),
                _ => None,
            });
            let path: Rect = lines.reduce(|all, one| all.union(one)).unwrap();
            // The cells at its rim count.
            let filled = (path.size().max_side() + frame.port.view.scale)
                / frame.port.area.size().max_side();
            assert!(filled >= 0.5, "{camera:?}: {filled} at {index}");
        }
    }
}

#[test]
fn a_video_s_camera_keeps_moving_while_the_path_grows() {
    let frames = frames("source = 'A316667'\nchapters = 'run'", Camera::Smooth);
    let is_moving: Vec<bool> =
        frames.windows(2).map(|pair| travel(&pair[0], &pair[1]) > STILL).collect();
    let moves: Vec<usize> =
        is_moving.chunk_by(|a, b| a == b).filter(|run| run[0]).map(<[_]>::len).collect();
    assert!(matches!(moves[..], [frames] if frames as f64 > 6.0 * FPS), "{moves:?}");
}
