//! One request from start to finish: open its outputs, compute once, write each.

use super::console::Console;
use super::frames::FrameFolder;
use super::load::Request;
use super::long_table::LongTable;
use super::output::{Output, OutputKind};
use super::paths::is_stream;
use super::staged::Staged;
use super::{mp4, summary};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::limits;
use crate::base::monitor::Monitor;
use crate::base::option_name::OptionName;
use crate::base::words;
use crate::compute::{Place, Subject};
use crate::figure::{AnimationKind, Camera};
use crate::recipe::output::{Figure, Format, Receipt};
use crate::recipe::{Command, Settings, data};

/// Where an output goes. It is known to be writable.
enum Destination {
    File(Staged),
    /// Opening a pipe waits for its reader, so that is left until there is something to write.
    Stream,
    Frames(FrameFolder),
}

impl Destination {
    fn open(output: &Output) -> Result<Self> {
        if output.kind == OutputKind::Mp4 {
            mp4::check_tools()?;
        }
        Ok(match output.path.as_deref().filter(|path| !is_stream(path)) {
            Some(path) if output.kind == OutputKind::Frames => {
                Self::Frames(FrameFolder::new(path)?)
            }
            Some(path) => Self::File(Staged::open(Some(path))?),
            None => Self::Stream,
        })
    }
}

/// What an export has made.
pub(super) struct Finished {
    pub(super) subject: Subject,
    /// Nothing if no output is a picture.
    pub(super) figure: Option<Figure>,
    /// How many files an output of numbered frames has.
    pub(super) frames: u64,
}

/// A request with outputs that it can have.
pub(super) struct Export<'a> {
    request: &'a Request,
    outputs: &'a [Output],
}

impl<'a> Export<'a> {
    pub(super) fn new(request: &'a Request, outputs: &'a [Output]) -> Result<Self> {
        for output in outputs {
            check(request, output).map_err(|error| error.at(output))?;
        }
        Ok(Self { request, outputs })
    }

    pub(super) fn run(&self, monitor: &Monitor, console: &Console) -> Result<Finished> {
        let mut pending = Vec::new();
        for output in self.outputs {
            let settings = &self.request.plan.settings;
            settings.check_size(output.kind.checked_as(), monitor).map_err(|e| e.at(output))?;
            let destination =
                Destination::open(output).map_err(|error| unwritten(error, output))?;
            pending.push((output, destination));
        }
        let plan = &self.request.plan;
        plan.warnings().iter().for_each(|warning| console.warn(warning));
        let has = |format| self.outputs.iter().any(|it| it.kind == OutputKind::Builtin(format));
        if plan.settings.explain.is_some() && !has(Format::Csv) {
            console.warn("--explain writes a CSV, and no output is one; add -o NAME.csv");
        }
        if !plan.settings.query.transforms.is_empty() && plan.entry.is_none() && !has(Format::BFile)
        {
            console
                .warn("--transform changes only a b-file, and no output is one; add -o NAME.txt");
        }
        let has_pages = |output: &Output| {
            output.kind.is_animation() || output.kind == OutputKind::Builtin(Format::Pdf)
        };
        if plan.settings.style.animation == AnimationKind::Slides
            && !self.outputs.iter().any(has_pages)
        {
            console.warn("--animation slides writes pages; add -o NAME.pdf or -o FOLDER/%02d.png");
        }
        console.begin("computing");
        let (subject, warnings) = plan.compute(monitor)?;
        warnings.iter().for_each(|warning| console.warn(warning));
        console.say(&summary::of(&subject, plan));

        // The slow work is done, so from here on a failure costs only the outputs that it concerns.
        let mut failures = Vec::new();
        let mut figure = None;
        if self.outputs.iter().any(|output| output.kind.is_picture()) {
            match self.lay_out(&subject, monitor, console) {
                Ok(laid_out) => figure = Some(laid_out),
                Err(error) => {
                    failures.push(error);
                    pending.retain(|(output, _)| !output.kind.is_picture());
                }
            }
        }
        let mut frames = 0;
        for (output, destination) in pending {
            let is_stream = matches!(destination, Destination::Stream);
            let encode = |out: &mut Staged| match (output.kind, &figure) {
                (OutputKind::Builtin(format), Some(figure)) if format.is_picture() => {
                    figure.write(format, out)
                }
                (OutputKind::Builtin(format), _)
                    if format != Format::Json && !plan.settings.has_asked_length() =>
                {
                    let warn = || console.warn(&too_long(output, &plan.settings));
                    let mut table = LongTable::new(out, is_stream, format == Format::Csv, warn);
                    let receipt =
                        data::write(&subject, &plan.settings, format, monitor, &mut table)?;
                    table.release()?;
                    Ok(receipt)
                }
                (OutputKind::Builtin(format), _) => {
                    data::write(&subject, &plan.settings, format, monitor, out)
                }
                (_, figure) => {
                    laid_out(figure.as_ref()).animate(Camera::Smooth, u32::MAX, &mp4::encode, out)
                }
            };
            match write(output, destination, &encode, figure.as_ref(), console) {
                Ok(written) => frames = frames.max(written),
                // A reader that has seen enough is no failure.
                Err(error) if error.is_closed_pipe() => {}
                Err(error) => failures.push(unwritten(error, output)),
            }
            console.clear();
        }
        combined(failures)?;
        Ok(Finished { subject, figure, frames })
    }

    fn lay_out(&self, subject: &Subject, monitor: &Monitor, console: &Console) -> Result<Figure> {
        console.begin("laying out");
        self.request.plan.figure(subject, monitor)
    }
}

/// Refuses an output that `request` cannot have, as far as that is known before any work.
fn check(request: &Request, output: &Output) -> Result<()> {
    request.plan.settings.check_output(output.kind.checked_as())?;
    if let Some(place @ (Place::Start | Place::Unvisited)) = request.plan.settings.explain {
        let advice = "no step leads there; name a square that the piece moves to, or a step";
        return Err(Error::request(advice).at_value(OptionName::Explain, place));
    }
    match request.plan.settings.style.fixed_size() {
        Some(size) if output.kind == OutputKind::Mp4 => mp4::check_size(size),
        _ => Ok(()),
    }
}

fn too_long(output: &Output, settings: &Settings) -> String {
    let advice = match settings.command() {
        Command::Walk if settings.is_trace() => "--where keeps fewer",
        Command::Walk => "--max-steps sets how many",
        _ => "--radius sets how many",
    };
    format!("{output} gets over {} rows; {advice}", words::grouped(limits::UNASKED_ROWS))
}

fn unwritten(error: Error, output: &Output) -> Error {
    // A wrong request is no fault of standard output, which has no name worth telling.
    if output.path.is_none() && error.kind() == ErrorKind::Request {
        return error;
    }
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
    if failures.iter().any(Error::is_out_of_memory) {
        return Err(Error::out_of_memory(message));
    }
    Err(Error::failure(message))
}

fn laid_out(figure: Option<&Figure>) -> &Figure {
    figure.expect("pictures are dropped if there is no figure")
}

/// Writes one output: numbered frames from `figure`, and any other with `encode`. Gives the count
/// of numbered frames.
fn write(
    output: &Output,
    destination: Destination,
    encode: &dyn Fn(&mut Staged) -> Result<Receipt>,
    figure: Option<&Figure>,
    console: &Console,
) -> Result<u64> {
    let single = |mut out: Staged| -> Result<(Receipt, u64)> {
        let receipt = encode(&mut out)?;
        let bytes = out.bytes;
        out.commit()?;
        Ok((receipt, bytes))
    };
    match destination {
        _ if output.kind.is_picture() => console.begin("drawing"),
        // The data may be bound for the terminal that the bar is on.
        Destination::Stream => console.clear(),
        _ => console.begin("writing"),
    }
    let mut frames = 0;
    let (mut receipt, bytes) = match destination {
        Destination::File(out) => single(out)?,
        Destination::Stream => single(Staged::open(output.path.as_deref())?)?,
        Destination::Frames(mut folder) => {
            let written = folder.write(laid_out(figure))?;
            frames = folder.frames;
            written
        }
    };
    receipt.warnings.iter().for_each(|warning| console.warn(warning));
    receipt.details.push(words::counted(bytes, "byte"));
    if output.path.is_some() || output.kind.is_animation() {
        console.say(&format!("wrote {output} ({})", receipt.details.join(", ")));
    }
    Ok(frames)
}
