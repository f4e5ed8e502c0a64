//! The `hoofprint` command: flags, messages, progress and the user's files.

mod console;
mod export;
mod flags;
mod frames;
#[cfg(fuzzing)]
pub mod fuzzing;
mod gallery;

mod list;
mod load;
mod long_table;
mod mp4;
mod output;
mod paths;
mod pattern;
mod progress;
#[cfg(test)]
mod reference;
mod signals;

mod staged;
mod summary;
mod temporary;

use std::io::{self, Write};
use std::panic;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use clap::ArgMatches;

use crate::base::error::{Error, ErrorKind, Result};
use crate::base::monitor::Monitor;
use console::Console;
use export::Export;
use load::Request;

/// Runs the command with the process's arguments. It is here for the binary, and is no part of
/// the library's interface.
pub fn main() -> ExitCode {
    // A release build does not unwind, so nothing else would clean up after a panic.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |fault| {
        report(fault);
        temporary::remove_all();
    }));
    let matches = flags::parse();
    let console = Arc::new(Console::new(matches.get_flag("quiet")));
    let result = run(&matches, &console);
    console.clear();
    temporary::remove_all();
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.is_closed_pipe() => ExitCode::SUCCESS,
        Err(error) => {
            console.error(&error);
            ExitCode::from(if error.kind() == ErrorKind::Request { 2 } else { 1 })
        }
    }
}

fn run(matches: &ArgMatches, console: &Arc<Console>) -> Result<()> {
    let Some((name, matches)) = matches.subcommand() else { return Ok(()) };
    let (threads, memory) = flags::resources(matches)?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).use_current_thread();
    pool.build_global().map_err(|error| Error::failure(format!("{error}; lower --jobs")))?;
    let listener = console.clone();
    let monitor = Monitor::new().max_memory(memory);
    let monitor = &monitor.on_progress(move |progress| listener.progress(progress));
    let path =
        |name: &str| matches.get_one::<PathBuf>(name).map_or(Path::new(""), PathBuf::as_path);
    match name {
        "list" => {
            let [what, language] = ["what", "language"]
                .map(|name| matches.get_one::<String>(name).map(String::as_str));
            print(&list::text(what, language, monitor, console)?)
        }
        "completions" => print(&flags::completions(matches)),
        "gallery" => {
            let options = gallery::GalleryOptions {
                file: path("file"),
                folder: &paths::direct(path("out")),
                force: matches.get_flag("force"),
                dry_run: matches.get_flag("dry-run"),
                prune: matches.get_flag("prune"),
                globs: matches
                    .get_many("match")
                    .into_iter()
                    .flatten()
                    .map(String::as_str)
                    .collect(),
            };
            gallery::run(&options, monitor, console)
        }
        "render" => {
            let request =
                Request::from_source(path("source"), flags::recipe(name, matches)?, monitor)?;
            draw(request, matches, monitor, console)
        }
        _ => {
            let request =
                Request::from_recipe(&flags::recipe(name, matches)?, Path::new(""), monitor)?;
            draw(request, matches, monitor, console)
        }
    }
}

fn draw(
    request: Request,
    matches: &ArgMatches,
    monitor: &Monitor,
    console: &Console,
) -> Result<()> {
    let outputs = output::choose(flags::outputs(matches), &request.naming, console)?;
    let finished = Export::new(&request, &outputs)?.run(monitor, console)?;
    outputs.iter().for_each(|output| frames::warn_of_old(output, finished.frames, console));
    Ok(())
}

fn print(text: &str) -> Result<()> {
    Ok(io::stdout().write_all(text.as_bytes())?)
}
