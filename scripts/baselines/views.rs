//! Times the views of one scene, for `scripts/bench views`. It takes a recipe as TOML.
//!
//! It prints a line of names and numbers: seconds, but for the peak memory in megabytes. Each cost
//! of a view is that of the dearest among all scales and a few centres.

use std::hint::black_box;
use std::time::Instant;

use hoofprint::{Error, Monitor, Place, Recipe, Scene, View};

const SIZE: (u32, u32) = (1200, 900);
/// From one scale to the next, and the largest.
const ZOOM: f64 = 1.3;
const CLOSEST: f64 = 200.0;
/// The shares of the steps at which earlier views are tried.
const EARLIER: [f64; 3] = [0.02, 0.4, 0.97];
const RUNS: usize = 5;

/// The median time of `work`.
fn seconds<T>(runs: usize, mut work: impl FnMut() -> Result<T, Error>) -> Result<f64, Error> {
    let mut times = Vec::new();
    for _ in 0..runs {
        let began = Instant::now();
        black_box(work()?);
        times.push(began.elapsed().as_secs_f64());
    }
    times.sort_by(f64::total_cmp);
    Ok(times[runs / 2])
}

/// The peak resident size so far, where the system tells it.
fn megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kilobytes = line.and_then(|line| line.split_whitespace().next()?.parse().ok());
    kilobytes.map_or(f64::NAN, |kilobytes: f64| kilobytes * 1024.0 / 1e6)
}

/// Views of `centres` at every scale, from twice as far out as `whole`.
fn views(whole: View, centres: &[(f64, f64)]) -> Vec<View> {
    let scales = std::iter::successors(Some(whole.scale() / 2.0), |scale| Some(scale * ZOOM));
    let scales = scales.take_while(|scale| *scale <= CLOSEST);
    scales.flat_map(|scale| centres.iter().map(move |at| View::new(*at, scale, SIZE))).collect()
}

/// The time of the dearest of `views`, with its scale.
fn dearest(scene: &Scene, views: &[View], runs: usize) -> Result<(f64, f64), Error> {
    let mut dearest = (0.0, 0.0);
    for view in views {
        let time = seconds(runs, || scene.image(view))?;
        if time > dearest.0 {
            dearest = (time, view.scale());
        }
    }
    Ok(dearest)
}

fn main() -> Result<(), Error> {
    let recipe = Recipe::from_toml(&std::env::args().nth(1).unwrap_or_default())?;
    let began = Instant::now();
    let subject = recipe.compute(&Monitor::new())?;
    let (computing, computed_megabytes) = (began.elapsed().as_secs_f64(), megabytes());
    let began = Instant::now();
    let scene = Scene::new(subject, &recipe.style()?)?;
    let (making, made_megabytes) = (began.elapsed().as_secs_f64(), megabytes());
    print!("computing={computing} making={making} ");
    print!("computed_megabytes={computed_megabytes} made_megabytes={made_megabytes} ");

    let whole = scene.whole(SIZE, 1.0);
    let [(left, bottom), (right, top)] = scene.extent();
    let at = |x: f64, y: f64| (left + x * (right - left), bottom + y * (top - bottom));
    let centres = [whole.centre(), at(0.8, 0.55), at(0.3, 0.7)];
    let (view, view_scale) = dearest(&scene, &views(whole, &centres), RUNS)?;
    print!("whole={} view={view} view_scale={view_scale} ", seconds(31, || scene.image(&whole))?);

    let steps =
        scene.steps().map(|steps| EARLIER.map(|share| (share * *steps.end() as f64) as u64));
    let mut earlier = Vec::new();
    let mut asking: f64 = 0.0;
    for step in steps.into_iter().flatten() {
        let cell = scene.cell_of_step(step);
        let centres = [whole.centre(), cell.map_or(centres[1], |cell| scene.centre_of(cell))];
        earlier.extend(views(whole, &centres).into_iter().map(|view| view.weighing(step)));
        asking = asking.max(seconds(RUNS, || scene.moves_weighed(step))?);
        if let Some(cell) = cell {
            asking = asking.max(seconds(RUNS, || scene.facts(cell, Some(step)))?);
        }
    }
    let first = scene.find(Place::Square(1))?;
    asking = asking.max(seconds(RUNS, || scene.facts(first, None))?);
    println!("earlier={} asking={asking}", dearest(&scene, &earlier, 1)?.0);
    Ok(())
}
