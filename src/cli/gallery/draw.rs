//! Draws a gallery's pictures side by side, and records each as it is finished.

use std::path::Path;

use super::check::Picture;
use super::record::{self, Drawn, Files, Inputs};
use super::{digest, names, page};
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::base::parallel::side_by_side_on;
use crate::cli::console::Console;
use crate::cli::export::{Export, Finished};
use crate::cli::staged::Staged;
use crate::compute::Subject;
use crate::recipe::output::{Figure, Format};

/// Pictures are drawn side by side only while each can have this much of the memory budget.
const LEAST_SHARE: u64 = 350_000_000;

/// A picture that is to be drawn.
pub(super) struct PendingPicture<'a> {
    pub(super) item: &'a Picture,
    pub(super) inputs: Inputs,
    /// Why, in words.
    pub(super) reason: String,
}

/// A thumbnail is drawn afresh: a shrunken picture would be mud.
fn draw_thumbnail(
    item: &Picture,
    subject: Subject,
    folder: &Path,
    monitor: &Monitor,
) -> Result<()> {
    let mut out = Staged::open(Some(&folder.join(item.thumbnail())))?;
    Figure::with_monitor(subject, &page::thumbnail_style(item), monitor)?
        .write(Format::Png, &mut out)?;
    Ok(out.commit()?)
}

fn draw(
    PendingPicture { item, inputs, .. }: &PendingPicture,
    folder: &Path,
    monitor: &Monitor,
) -> Result<Drawn> {
    // Pictures finish in no fixed order, so each is told of by the gallery and not by itself.
    let console = Console::keeping();
    let job = Export::new(&item.request, &item.outputs)?;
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
pub(super) fn all(
    tasks: &[PendingPicture],
    folder: &Path,
    monitor: &Monitor,
) -> Result<Vec<Result<Drawn>>> {
    let shares = (monitor.memory / LEAST_SHARE) as usize;
    let threads = rayon::current_num_threads().min(shares).max(1);
    // A picture's failure is its result, and stops no other. But one that ran out of a mere share
    // of the memory is handed back to the scheduler.
    let attempt = |task: &PendingPicture, share: &Monitor| match draw(task, folder, share) {
        Err(error) if error.is_out_of_memory() && share.memory < monitor.memory => Err(error),
        result => Ok(result),
    };
    side_by_side_on(threads, tasks, "pictures", monitor, |_| 0, attempt)
}
