//! Draws a gallery's pictures side by side, and then writes its page.

use std::io::Write;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::check::{Gallery, Item};
use super::index::{self, Card, THUMBNAIL_SIZE};
use super::names;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::monitor::Monitor;
use crate::base::sync::locked;
use crate::base::words::counted;
use crate::cli::console::Console;
use crate::cli::job::Job;
use crate::cli::staged::Staged;
use crate::figure::Style;
use crate::recipe::output::{Figure, Format};

/// Pictures are drawn side by side only while each can have this much of the memory budget.
const LEAST_SHARE: u64 = 350_000_000;

/// Draws `item` and its thumbnail, and gives its card for the page.
fn draw(item: &Item, folder: &Path, monitor: &Monitor) -> Result<Card> {
    let mut card = Card::new(item);
    // Pictures finish in no fixed order, so each is told of by the gallery and not by itself.
    let console = Console::keeping();
    let job = Job::new(&item.request, &item.outputs)?;
    let (subject, figure) = job.run(monitor, &console)?;
    let plan = &item.request.plan;
    let figure = figure.map_or_else(|| plan.figure(&subject, monitor), Ok)?;
    card.title = figure.title().to_owned();
    card.caption = figure.caption().to_owned();
    let style = Style {
        cell: None,
        line_width: None,
        width: None,
        font_size: None,
        marks: Vec::new(),
        ..plan.settings.style.clone()
    };
    let style = style.size(THUMBNAIL_SIZE.0, THUMBNAIL_SIZE.1).plain(true);
    let mut out = Staged::open(Some(&folder.join(&card.thumbnail)))?;
    Figure::with_monitor(subject, &style, monitor)?.write(Format::Png, &mut out)?;
    out.commit()?;
    card.warnings = console.into_warnings();
    Ok(card)
}

/// Draws every item, as many at a time as the threads and the memory allow.
fn draw_all(items: &[Item], folder: &Path, monitor: &Monitor) -> Vec<Result<Card>> {
    let shares = (monitor.memory / LEAST_SHARE) as usize;
    let workers = rayon::current_num_threads().min(shares).clamp(1, items.len());
    let next = AtomicUsize::new(0);
    let finished = Mutex::new(Vec::new());
    // Once cancelled, each picture fails by itself.
    let report = |done: usize| drop(monitor.report("pictures", done as u64, items.len() as u64));
    report(0);
    // A thread that runs out of items goes on to help with the others' frames and bands.
    rayon::broadcast(|thread| {
        if thread.index() >= workers {
            return;
        }
        loop {
            let place = next.fetch_add(1, Relaxed);
            let Some(item) = items.get(place) else { break };
            let card = draw(item, folder, &monitor.share(0, workers));
            let mut finished = locked(&finished);
            finished.push((place, card));
            report(finished.len());
        }
    });
    let mut finished = finished.into_inner().unwrap_or_else(PoisonError::into_inner);
    finished.sort_by_key(|(place, _)| *place);
    // A picture that failed on its share of the memory gets a second try with all of it.
    let retried = finished.into_iter().map(|(place, card)| match card {
        Err(error) if workers > 1 && error.kind() == ErrorKind::Failure => {
            draw(&items[place], folder, monitor)
        }
        card => card,
    });
    retried.collect()
}

fn warn_of_names(items: &[Item], file: &Path, console: &Console) {
    for item in items {
        for name in &item.names {
            if let Some(flaw) = names::flaw_on_windows(name) {
                console.warn(&format!(
                    "{}: line {}: Windows cannot store `{name}`, which {flaw}; rename it if the \
                     gallery is to be shared",
                    file.display(),
                    item.line
                ));
            }
        }
    }
}

/// Draws the gallery `file` into `folder`.
pub(in crate::cli) fn run(
    file: &Path,
    folder: &Path,
    monitor: &Monitor,
    console: &Console,
) -> Result<()> {
    let Gallery { title, items } =
        Gallery::read(file, folder, monitor).map_err(|error| error.at(file.display()))?;
    warn_of_names(&items, file, console);
    let page = folder.join(names::PAGE);
    let unwritten = |error| Error::from(error).at(format!("cannot write {}", page.display()));
    let mut out = Staged::open(Some(&page)).map_err(unwritten)?;
    let mut cards = Vec::new();
    for (item, card) in items.iter().zip(draw_all(&items, folder, monitor)) {
        let name = &item.names[0];
        match card {
            Ok(card) => {
                for warning in &card.warnings {
                    console.warn(&format!("{name}: {warning}"));
                }
                console.say(&format!("wrote {}: {}", item.names.join(", "), card.title));
                cards.push(card);
            }
            Err(error) => {
                console.error(&error.at(format!("{}: line {}: {name}", file.display(), item.line)));
            }
        }
    }
    out.write_all(index::page(&title, &cards).as_bytes()).map_err(unwritten)?;
    out.commit().map_err(unwritten)?;
    console.say(&format!("wrote {} ({})", page.display(), counted(cards.len() as u64, "picture")));
    match items.len() - cards.len() {
        0 => Ok(()),
        failed => {
            let all = counted(items.len() as u64, "picture");
            Err(Error::failure(format!("{failed} of {all} failed")))
        }
    }
}
