//! Draws a gallery's pictures side by side, and records each as it is finished.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::check::Item;
use super::record::{self, Drawn, Files, Inputs};
use super::{digest, names, page};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::monitor::Monitor;
use crate::base::sync::locked;
use crate::cli::console::Console;
use crate::cli::job::{Finished, Job};
use crate::cli::staged::Staged;
use crate::compute::Subject;
use crate::recipe::output::{Figure, Format};

/// Pictures are drawn side by side only while each can have this much of the memory budget.
const LEAST_SHARE: u64 = 350_000_000;

/// A picture that is to be drawn.
pub(super) struct Task<'a> {
    pub(super) item: &'a Item,
    pub(super) inputs: Inputs,
    /// Why, in words.
    pub(super) reason: String,
}

/// A thumbnail is drawn afresh: a shrunken picture would be mud.
fn draw_thumbnail(item: &Item, subject: Subject, folder: &Path, monitor: &Monitor) -> Result<()> {
    let mut out = Staged::open(Some(&folder.join(item.thumbnail())))?;
    Figure::with_monitor(subject, &page::thumbnail_style(item), monitor)?
        .write(Format::Png, &mut out)?;
    Ok(out.commit()?)
}

fn draw(Task { item, inputs, .. }: &Task, folder: &Path, monitor: &Monitor) -> Result<Drawn> {
    // Pictures finish in no fixed order, so each is told of by the gallery and not by itself.
    let console = Console::keeping();
    let job = Job::new(&item.request, &item.outputs)?;
    let Finished { subject, figure, frames } = job.run(monitor, &console)?;
    let figure = figure.map_or_else(|| item.request.plan.figure(&subject, monitor), Ok)?;
    draw_thumbnail(item, subject, folder, monitor)?;

    let mut files = Files::new();
    let outputs = item.names.iter().flat_map(|name| names::files_of(name, frames));
    for name in outputs.chain([item.thumbnail()]) {
        if let Some(digest) = digest::of_file(&folder.join(&name)) {
            files.insert(name, digest);
        }
    }
    let drawn = Drawn {
        name: item.name().to_owned(),
        inputs: inputs.clone(),
        title: figure.title().to_owned(),
        caption: figure.caption().to_owned(),
        warnings: console.into_warnings(),
        files,
    };
    record::append(folder, &drawn)
        .map_err(|error| Error::from(error).at(format!("cannot write {}", names::RECORD)))?;
    Ok(drawn)
}

/// Does every task, as many at a time as the threads and the memory allow.
pub(super) fn all(tasks: &[Task], folder: &Path, monitor: &Monitor) -> Vec<Result<Drawn>> {
    if tasks.is_empty() {
        return Vec::new();
    }
    let shares = (monitor.memory / LEAST_SHARE) as usize;
    let workers = rayon::current_num_threads().min(shares).clamp(1, tasks.len());
    let next = AtomicUsize::new(0);
    let finished = Mutex::new(Vec::new());
    // Once cancelled, each picture fails by itself.
    let report = |done: usize| drop(monitor.report("pictures", done as u64, tasks.len() as u64));
    report(0);
    // A thread that runs out of tasks goes on to help with the others' frames and bands.
    rayon::broadcast(|thread| {
        if thread.index() >= workers {
            return;
        }
        loop {
            let place = next.fetch_add(1, Relaxed);
            let Some(task) = tasks.get(place) else { break };
            let drawn = draw(task, folder, &monitor.share(0, workers));
            let mut finished = locked(&finished);
            finished.push((place, drawn));
            report(finished.len());
        }
    });
    let mut finished = finished.into_inner().unwrap_or_else(PoisonError::into_inner);
    finished.sort_by_key(|(place, _)| *place);
    // A picture that failed on its share of the memory gets a second try with all of it.
    let retried = finished.into_iter().map(|(place, drawn)| match drawn {
        Err(error) if workers > 1 && error.kind() == ErrorKind::Failure => {
            draw(&tasks[place], folder, monitor)
        }
        drawn => drawn,
    });
    retried.collect()
}
