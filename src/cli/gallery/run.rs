//! Brings a gallery's folder up to date: its pictures, its page and its record.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use glob::Pattern as Glob;

use super::check::{Gallery, Picture};
use super::draw::{self, PendingPicture};
use super::leftovers::{self, Leftover};
use super::page::{self, Card};
use super::record::{self, Drawn, Files, Record};
use super::strangers::{self, PageOwner};
use super::{changes, names};
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::base::words::{counted, grouped};
use crate::cli::console::{Console, harmless};
use crate::cli::frames;
use crate::cli::staged::Staged;

/// How many files a message names.
const NAMED_FILES: usize = 8;

/// The options of `hoofprint gallery`.
pub(in crate::cli) struct GalleryOptions<'a> {
    pub(in crate::cli) file: &'a Path,
    pub(in crate::cli) folder: &'a Path,
    pub(in crate::cli) force: bool,
    pub(in crate::cli) dry_run: bool,
    pub(in crate::cli) prune: bool,
    pub(in crate::cli) globs: Vec<&'a str>,
}

/// The items that `globs` choose. No glob chooses all.
fn chosen<'a>(items: &'a [Picture], globs: &[&str]) -> Result<Vec<&'a Picture>> {
    let has = |item: &Picture, glob: &Glob| item.names.iter().any(|name| glob.matches(name));
    let mut patterns = Vec::new();
    for text in globs {
        let refuse = |why: &str| Error::request(format!("--match {text}: {why}"));
        let glob = Glob::new(text).map_err(|error| refuse(error.msg))?;
        if !items.iter().any(|item| has(item, &glob)) {
            let example = items[0].name();
            return Err(refuse(&format!(
                "no output has such a name; write a whole name such as {example}, with * for any text"
            )));
        }
        patterns.push(glob);
    }
    let is_chosen =
        |item: &&Picture| globs.is_empty() || patterns.iter().any(|glob| has(item, glob));
    Ok(items.iter().filter(is_chosen).collect())
}

fn listed(leftovers: &[&Leftover]) -> String {
    let names: Vec<&str> = leftovers.iter().take(NAMED_FILES).map(|file| &*file.name).collect();
    match leftovers.len() - names.len() {
        0 => names.join(", "),
        more => format!("{} and {} more", names.join(", "), grouped(more as u64)),
    }
}

/// Gives the file `path` the content `text`. One that has it already is not touched.
fn update(path: &Path, text: &str) -> Result<()> {
    if path.is_file() && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes()) {
        return Ok(());
    }
    let write = |mut out: Staged| out.write_all(text.as_bytes()).and_then(|()| out.commit());
    Staged::open(Some(path)).and_then(write).map_err(|error| unwritten(error, path))
}

fn unwritten(error: io::Error, path: &Path) -> Error {
    Error::from(error).at(format!("cannot write {}", path.display()))
}

/// The work of bringing the folder up to date.
struct GalleryUpdate<'a> {
    options: &'a GalleryOptions<'a>,
    gallery: &'a Gallery,
    record: Record,
    console: &'a Console,
}

impl<'a> GalleryUpdate<'a> {
    fn drawn(&self, item: &Picture) -> Option<&Drawn> {
        self.record.pictures.get(item.name())
    }

    fn warn_of(&self, drawn: &Drawn) {
        // What many pictures share, the gallery has said once.
        for warning in drawn.warnings.iter().filter(|it| !self.gallery.warnings.contains(it)) {
            self.console.warn(&format!("{}: {warning}", drawn.name));
        }
    }

    /// Those of `items` that must be drawn. The others' warnings still hold, and are given again.
    fn tasks(&self, items: &[&'a Picture]) -> Vec<PendingPicture<'a>> {
        let mut tasks = Vec::new();
        for (item, inputs) in items.iter().zip(changes::inputs(items)) {
            let reason = match self.options.force {
                true => Some("--force is given".to_owned()),
                false => changes::reason(item, &inputs, self.drawn(item), self.options.folder),
            };
            match reason {
                Some(reason) => tasks.push(PendingPicture { item, inputs, reason }),
                None => self.drawn(item).into_iter().for_each(|drawn| self.warn_of(drawn)),
            }
        }
        tasks
    }

    /// Prints what `tasks` would draw, and what that would replace of the user's.
    fn foretell(&self, tasks: &[PendingPicture], owner: PageOwner) -> Result<()> {
        let GalleryOptions { folder, force, .. } = *self.options;
        let replaces =
            |name: &str| print(&format!("would replace {name}: it is not in the record"));
        for PendingPicture { item, reason, .. } in tasks {
            print(&format!("would draw {}: {reason}", item.names.join(", ")))?;
            let files = strangers::in_the_way(item, &self.record, folder);
            files.iter().try_for_each(|name| replaces(name))?;
        }
        if self.record.written.is_empty() && folder.join(names::RECORD).is_file() {
            replaces(names::RECORD)?;
        }
        match owner {
            PageOwner::Hoofprint => Ok(()),
            PageOwner::User if force => {
                let spare = strangers::spare_name(self.gallery, folder);
                print(&format!("would keep {} as {spare}: hoofprint did not write it", names::PAGE))
            }
            PageOwner::User | PageOwner::Presumed => replaces(names::PAGE),
        }
    }

    /// Takes in what came of `tasks`, and gives the names of those that failed.
    fn take_in(
        &mut self,
        tasks: &[PendingPicture<'a>],
        results: Vec<Result<Drawn>>,
    ) -> HashSet<&'a str> {
        let mut failed = HashSet::new();
        for (&PendingPicture { item, .. }, result) in tasks.iter().zip(results) {
            match result {
                Ok(drawn) => {
                    self.warn_of(&drawn);
                    self.console.say(&format!("wrote {}: {}", item.names.join(", "), drawn.title));
                    self.record.insert(drawn);
                }
                Err(error) => {
                    let file = self.options.file.display();
                    let place = format!("{file}: line {}: {}", item.line, item.name());
                    self.console.error(&error.at(place));
                    failed.insert(item.name());
                }
            }
        }
        failed
    }

    /// The names of the files that the gallery's pictures have, or are to have.
    fn used(&self) -> HashSet<String> {
        let mut used = HashSet::new();
        for item in &self.gallery.items {
            used.extend(item.first_files());
            for name in &item.names {
                let frames = match self.drawn(item) {
                    Some(drawn) => names::frames_among(name, &drawn.files),
                    None => names::frames_among(name, &self.record.written),
                };
                used.extend(names::files_of(name, frames));
            }
        }
        used
    }

    /// Removes the leftovers that are to go, and tells of the rest. Gives those to remember.
    fn tidy(&self) -> Result<Files> {
        let GalleryOptions { folder, prune, dry_run, .. } = *self.options;
        let used = self.used();
        let mut leftovers = leftovers::find(self.gallery, &self.record.written, &used, folder);
        if prune {
            leftovers.extend(leftovers::abandoned(folder));
        }
        let mut remembered = self.record.written.clone();
        remembered.retain(|name, _| used.contains(name));
        let mut removed = Vec::new();
        let mut changed = Vec::new();
        let mut left = Vec::new();
        for file in &leftovers {
            if file.is_changed {
                changed.push(file);
            } else if file.is_surplus || prune {
                removed.push(file);
            } else {
                left.push(file);
            }
            if !prune && (file.is_changed || !file.is_surplus) {
                remembered.insert(file.name.clone(), self.record.written[&file.name].clone());
            }
        }
        if !dry_run {
            removed.iter().try_for_each(|file| file.remove(folder))?;
        }
        removed.retain(|file| !names::is_thumbnail(&file.name));
        if dry_run {
            removed.iter().try_for_each(|file| print(&format!("would remove {}", file.name)))?;
        } else if !removed.is_empty() {
            self.console.say(&format!("removed {}", listed(&removed)));
        }
        let notes = [
            (left, "left from an earlier run, for --prune to remove"),
            (changed, "left from an earlier run but changed since, so never removed"),
        ];
        for (files, note) in notes.iter().filter(|(files, _)| !files.is_empty()) {
            self.console.say(&format!("note: {note}: {}", listed(files)));
        }
        Ok(remembered)
    }

    /// Frames that hoofprint cannot vouch for stay, and would lengthen their animation.
    fn warn_of_old_frames(&self, item: &Picture) {
        let Some(drawn) = self.drawn(item) else { return };
        for (name, output) in item.names.iter().zip(&item.outputs) {
            frames::warn_of_old(output, names::frames_among(name, &drawn.files), self.console);
        }
    }

    fn write_record(&self, mut others: Files) -> Result<()> {
        let pictures: Vec<&Drawn> =
            self.gallery.items.iter().filter_map(|item| self.drawn(item)).collect();
        for name in pictures.iter().flat_map(|drawn| drawn.files.keys()) {
            others.remove(name);
        }
        update(&self.options.folder.join(names::RECORD), &record::text(&pictures, &others))
    }

    /// A card for each picture whose files are there. `--match` may have left some undrawn.
    fn cards(&self, failed: &HashSet<&str>) -> Vec<Card<'_>> {
        let is_there = |name: String| self.options.folder.join(name).exists();
        let items = self.gallery.items.iter();
        let shown =
            items.filter(|item| !failed.contains(item.name()) && item.first_files().all(is_there));
        shown.filter_map(|item| Some(Card { item, drawn: self.drawn(item)? })).collect()
    }
}

fn print(line: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", harmless(line))?)
}

/// Does what `hoofprint gallery` is asked to.
pub(in crate::cli) fn run(
    options: &GalleryOptions,
    monitor: &Monitor,
    console: &Console,
) -> Result<()> {
    let GalleryOptions { file, folder, .. } = *options;
    let gallery =
        &Gallery::read(file, folder, monitor).map_err(|error| error.at(file.display()))?;
    let items = chosen(&gallery.items, &options.globs)?;
    for warning in &gallery.warnings {
        console.warn(&format!("{}: {warning}", file.display()));
    }
    let mut run = GalleryUpdate { options, gallery, record: Record::read(folder), console };
    let owner = PageOwner::of(gallery, &run.record, folder);
    let is_refused = owner == PageOwner::User && !options.force;
    if is_refused && !options.dry_run {
        return Err(strangers::refusal(folder));
    }
    let tasks = run.tasks(&items);
    let unchanged = grouped((items.len() - tasks.len()) as u64);
    if options.dry_run {
        run.foretell(&tasks, owner)?;
        run.tidy()?;
        console.say(&format!("{} to draw, {unchanged} unchanged", grouped(tasks.len() as u64)));
        return if is_refused { Err(strangers::refusal(folder)) } else { Ok(()) };
    }

    let page = folder.join(names::PAGE);
    // This comes first: once there are thumbnails, the page would pass for hoofprint's.
    if owner == PageOwner::User {
        let spare = strangers::spare_name(gallery, folder);
        strangers::set_aside(folder, &spare)?;
        let (page, spare) = (page.display(), folder.join(spare));
        console.warn(&format!("hoofprint did not write {page}; it is kept as {}", spare.display()));
    }
    // A folder that cannot be written is found before the slow work.
    Staged::open(Some(&page)).map_err(|error| unwritten(error, &page))?;
    let failed = run.take_in(&tasks, draw::all(&tasks, folder, monitor)?);
    let cards = run.cards(&failed);
    update(&page, &page::html(gallery, &cards))?;
    run.write_record(run.tidy()?)?;
    items.iter().for_each(|item| run.warn_of_old_frames(item));
    console.say(&format!(
        "{} shows {} ({} drawn, {unchanged} unchanged)",
        page.display(),
        counted(cards.len() as u64, "picture"),
        grouped((tasks.len() - failed.len()) as u64),
    ));
    if failed.is_empty() {
        return Ok(());
    }
    let all = counted(items.len() as u64, "picture");
    Err(Error::failure(format!("{} of {all} failed", failed.len())))
}
