//! `hoofprint gallery`: many pictures from one file, and a page that shows them.

mod file;
mod index;
mod names;

use std::io::Write;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::console::Console;
use super::job::Job;
use super::staged::Staged;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::monitor::Monitor;
use crate::base::sync::locked;
use crate::base::words::counted;
use crate::recipe::publish::{Edition, Format};
use file::Entry;
pub(super) use file::Gallery;
use index::{Card, THUMBNAIL};

/// Entries run side by side only while each can have this much of the memory budget.
const LEAST_SHARE: u64 = 350_000_000;

/// Draws `entry` and its thumbnail, and gives its card for the page.
fn draw(entry: &Entry, folder: &Path, monitor: &Monitor) -> Result<Card> {
    let mut card = Card::new(entry);
    // Entries finish in no fixed order, so each is told of by the gallery and not by itself.
    let console = Console::keeping();
    Job::new(&entry.request, &entry.outputs)?.run(monitor, &console, &mut |subject, edition| {
        let (title, caption) = edition.picture()?.words();
        (card.title, card.caption) = (title.to_owned(), caption.to_owned());
        let (plan, mut out) = (
            entry.request.plan.thumbnail(THUMBNAIL)?,
            Staged::open(Some(&folder.join(&card.thumbnail)))?,
        );
        Edition::new(&plan, subject, monitor).write(Format::Png, &mut out)?;
        Ok(out.commit()?)
    })?;
    card.warnings = console.into_warnings();
    Ok(card)
}

/// Draws every entry, as many at a time as the threads and the memory allow.
fn draw_all(gallery: &Gallery, folder: &Path, monitor: &Monitor) -> Vec<Result<Card>> {
    let entries = &gallery.entries;
    let workers = rayon::current_num_threads()
        .min((monitor.memory / LEAST_SHARE) as usize)
        .clamp(1, entries.len());
    let (next, finished) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    let work = || {
        for (place, entry) in std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
            .map_while(|place| Some((place, entries.get(place)?)))
        {
            let card = draw(entry, folder, &monitor.share(0, workers));
            let mut finished = locked(&finished);
            finished.push((place, card));
            // Once cancelled, each entry fails by itself.
            let _ = monitor.report("pictures", finished.len() as u64, entries.len() as u64);
        }
    };
    // A thread that runs out of entries goes on to help with the others' frames and bands.
    rayon::broadcast(|thread| (thread.index() < workers).then(work));
    let mut finished = finished.into_inner().unwrap_or_else(PoisonError::into_inner);
    finished.sort_by_key(|(place, _)| *place);
    // An entry that failed on its share of the memory gets a second try with all of it.
    let retried = finished.into_iter().map(|(place, card)| match card {
        Err(error) if workers > 1 && error.kind() == ErrorKind::Failure => {
            draw(&entries[place], folder, monitor)
        }
        card => card,
    });
    retried.collect()
}

pub(super) fn run(file: &Path, folder: &Path, monitor: &Monitor, console: &Console) -> Result<()> {
    let gallery = Gallery::read(file, folder, monitor).map_err(|error| error.at(file.display()))?;
    let page = folder.join(index::FILE);
    let unwritten = |error| Error::from(error).at(format!("cannot write {}", page.display()));
    let mut out = Staged::open(Some(&page)).map_err(unwritten)?;
    let mut cards = Vec::new();
    for (entry, card) in gallery.entries.iter().zip(draw_all(&gallery, folder, monitor)) {
        let name = &entry.names[0];
        match card {
            Ok(card) => {
                card.warnings
                    .iter()
                    .for_each(|warning| console.warn(&format!("{name}: {warning}")));
                console.say(&format!("wrote {}: {}", entry.names.join(", "), card.title));
                cards.push(card);
            }
            Err(error) => {
                console.error(&error.at(format!("{}: line {}: {name}", file.display(), entry.line)))
            }
        }
    }
    out.write_all(index::page(&gallery.title, &cards).as_bytes())
        .and_then(|()| out.commit())
        .map_err(unwritten)?;
    console.say(&format!("wrote {} ({})", page.display(), counted(cards.len() as u64, "picture")));
    match gallery.entries.len() - cards.len() {
        0 => Ok(()),
        failed => Err(Error::failure(format!(
            "{failed} of {} failed",
            counted(gallery.entries.len() as u64, "picture")
        ))),
    }
}
