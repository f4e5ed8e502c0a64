//! One request from start to finish: open its outputs, compute once, write each.

use super::console::Console;
use super::frames::FrameFolder;
use super::load::Request;
use super::output::{Kind, Output};
use super::paths::is_stream;
use super::staged::Staged;
use super::{mp4, summary};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::monitor::Monitor;
use crate::base::words;
use crate::draw::font;
use crate::recipe::Subject;
use crate::recipe::publish::{Edition, Receipt};

/// Where an output goes. It is known to be writable.
enum Destination {
    File(Staged),
    /// Opening a pipe waits for its reader, so that is left until there is something to write.
    Stream,
    Frames(FrameFolder),
}

impl Destination {
    fn open(output: &Output) -> Result<Self> {
        if output.kind == Kind::Mp4 {
            mp4::check_tools()?;
        }
        Ok(match output.path.as_deref().filter(|path| !is_stream(path)) {
            Some(path) if output.kind == Kind::Frames => Self::Frames(FrameFolder::new(path)?),
            Some(path) => Self::File(Staged::open(Some(path))?),
            None => Self::Stream,
        })
    }
}

/// A request with outputs that it can have.
pub(super) struct Job<'a> {
    request: &'a Request,
    outputs: &'a [Output],
}

impl<'a> Job<'a> {
    pub(super) fn new(request: &'a Request, outputs: &'a [Output]) -> Result<Self> {
        for output in outputs {
            check(request, output).map_err(|error| error.at(output))?;
        }
        Ok(Self { request, outputs })
    }

    /// Does the job. If it succeeds, `afterwards` may make more of the result while it is at hand.
    pub(super) fn run(
        &self,
        monitor: &Monitor,
        console: &Console,
        afterwards: &mut dyn FnMut(&Subject, &Edition) -> Result<()>,
    ) -> Result<()> {
        let mut pending = Vec::new();
        for output in self.outputs {
            let destination =
                Destination::open(output).map_err(|error| unwritten(error, output))?;
            pending.push((output, destination));
        }
        console.begin("computing");
        let plan = &self.request.plan;
        let (subject, warnings) = self.request.compute(monitor)?;
        warnings.iter().for_each(|warning| console.warn(warning));
        console.say(&summary::of(&subject, plan));
        let edition = Edition::new(plan, &subject, monitor);

        // The slow work is done, so from here on a failure costs only the outputs that it concerns.
        let mut failures = Vec::new();
        if self.outputs.iter().any(|output| output.kind.is_picture())
            && let Err(error) = self.lay_out(&edition, console)
        {
            failures.push(error);
            pending.retain(|(output, _)| !output.kind.is_picture());
        }
        for (output, destination) in pending {
            match write(&edition, output, destination, console) {
                // A reader that has seen enough is no failure.
                Err(error) if !error.is_closed_pipe() => failures.push(unwritten(error, output)),
                _ => console.clear(),
            }
        }
        combined(failures)?;
        afterwards(&subject, &edition)
    }

    fn lay_out(&self, edition: &Edition, console: &Console) -> Result<()> {
        console.begin("laying out");
        let (title, _) = edition.picture()?.words();
        if !self.request.plan.settings.look.plain
            && let Some(letter) = font::first_missing(title)
        {
            console.warn(&format!(
                "--title: the font has no `{letter}` (U+{:04X}), so a box stands in its place",
                u32::from(letter)
            ));
        }
        Ok(())
    }
}

/// Refuses an output that `request` cannot have, as far as that is known before any work.
fn check(request: &Request, output: &Output) -> Result<()> {
    if output.kind.is_animation() {
        Edition::check_animation(&request.plan)?;
    }
    match request.plan.settings.look.size {
        Some(size) if output.kind == Kind::Mp4 => mp4::check_size(size),
        _ => Ok(()),
    }
}

fn unwritten(error: Error, output: &Output) -> Error {
    error.at(format!("cannot write {output}"))
}

/// One error that tells of all `failures`, if there are any.
fn combined(mut failures: Vec<Error>) -> Result<()> {
    if failures.len() <= 1 {
        return failures.pop().map_or(Ok(()), Err);
    }
    let list: String = failures.iter().map(|failure| format!("\n  {failure}")).collect();
    let message = format!("several outputs failed:{list}");
    if failures.iter().all(|failure| failure.kind() == ErrorKind::Request) {
        return Err(Error::request(message));
    }
    Err(Error::failure(message))
}

/// Writes a single file or stream, and gives its length.
fn encode(edition: &Edition, kind: Kind, mut out: Staged) -> Result<(Receipt, u64)> {
    let receipt = match kind {
        Kind::Builtin(format) => edition.write(format, &mut out)?,
        _ => edition.animate(u32::MAX, &mp4::encode, &mut out)?,
    };
    let bytes = out.bytes;
    out.commit()?;
    Ok((receipt, bytes))
}

fn write(
    edition: &Edition,
    output: &Output,
    destination: Destination,
    console: &Console,
) -> Result<()> {
    match destination {
        // The data may be bound for the terminal that the bar is on.
        Destination::Stream if !output.kind.is_picture() => console.clear(),
        _ => console.begin("writing"),
    }
    let (mut receipt, bytes) = match destination {
        Destination::File(out) => encode(edition, output.kind, out)?,
        Destination::Stream => encode(edition, output.kind, Staged::open(output.path.as_deref())?)?,
        Destination::Frames(folder) => folder.write(edition)?,
    };
    receipt.warnings.iter().for_each(|warning| console.warn(warning));
    receipt.details.push(words::counted(bytes, "byte"));
    if output.path.is_some() || output.kind.is_animation() {
        console.say(&format!("wrote {output} ({})", receipt.details.join(", ")));
    }
    Ok(())
}
