//! One request from start to finish: claim its outputs, compute once, write each.

use super::console::Console;
use super::frames::FrameFolder;
use super::load::Request;
use super::output::{Kind, Output};
use super::paths::is_stream;
use super::staged::Staged;
use super::{mp4, summary};
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::base::words;
use crate::draw::font;
use crate::recipe::Subject;
use crate::recipe::publish::{Edition, Receipt};

/// An output that is known to be writable.
enum Claim {
    File(Staged),
    /// Opening a pipe waits for its reader, so that is left until there is something to write.
    Stream,
    Frames(FrameFolder),
}

/// A request with outputs that it can have.
pub(super) struct Job<'a> {
    request: &'a Request,
    outputs: &'a [Output],
}

/// Names `output` in an error about writing it.
fn unwritten(output: &Output) -> impl Fn(Error) -> Error {
    move |error| if error.is_io() { error.at(format!("cannot write {output}")) } else { error }
}

impl<'a> Job<'a> {
    pub(super) fn new(request: &'a Request, outputs: &'a [Output]) -> Result<Self> {
        for output in outputs.iter().filter(|output| output.kind.is_animation()) {
            Edition::check_animation(&request.plan).map_err(|error| error.at(output))?;
        }
        Ok(Self { request, outputs })
    }

    fn claim(output: &Output) -> Result<Claim> {
        if output.kind == Kind::Mp4 {
            mp4::check()?;
        }
        Ok(match output.path.as_deref().filter(|path| !is_stream(path)) {
            Some(path) if output.kind == Kind::Frames => Claim::Frames(FrameFolder::new(path)?),
            Some(path) => Claim::File(Staged::open(Some(path))?),
            None => Claim::Stream,
        })
    }

    /// Does the job. `afterwards` may make more of the result while it is at hand.
    pub(super) fn run(
        &self,
        monitor: &Monitor,
        console: &Console,
        afterwards: &mut dyn FnMut(&Subject, &Edition) -> Result<()>,
    ) -> Result<()> {
        let claims =
            self.outputs.iter().map(|output| Self::claim(output).map_err(unwritten(output)));
        let claims: Vec<Claim> = claims.collect::<Result<_>>()?;
        let (plan, (subject, warnings)) = (&self.request.plan, self.request.compute(monitor)?);
        warnings.iter().for_each(|warning| console.warn(warning));
        console.say(&summary::of(&subject, plan));
        let edition = Edition::new(plan, &subject, monitor);
        if self.outputs.iter().any(|output| output.kind.is_picture()) {
            // A picture that cannot be laid out is found before anything is written.
            let (title, _) = edition.picture()?.words();
            if let Some(letter) = font::first_missing(title).filter(|_| !plan.settings.look.plain) {
                console.warn(&format!(
                    "--title: the font has no `{letter}`, so a box stands in its place"
                ));
            }
        }
        let mut closed = Ok(());
        for (output, claim) in self.outputs.iter().zip(claims) {
            match write(&edition, output, claim, console) {
                // One reader that has seen enough must not cost the other outputs.
                Err(error) if error.is_closed_pipe() => closed = Err(error),
                written => written.map_err(unwritten(output))?,
            }
        }
        afterwards(&subject, &edition).and(closed)
    }
}

fn write(edition: &Edition, output: &Output, claim: Claim, console: &Console) -> Result<()> {
    let streamed = |mut out: Staged| -> Result<(Receipt, u64)> {
        let receipt = match output.kind {
            Kind::Stream(format) => edition.write(format, &mut out)?,
            _ => edition.animate(u32::MAX, &mp4::encode, &mut out)?,
        };
        let bytes = out.bytes;
        out.commit()?;
        Ok((receipt, bytes))
    };
    let (mut receipt, bytes) = match claim {
        Claim::File(out) => streamed(out)?,
        Claim::Stream => streamed(Staged::open(output.path.as_deref())?)?,
        Claim::Frames(folder) => folder.write(edition)?,
    };
    receipt.warnings.iter().for_each(|warning| console.warn(warning));
    receipt.details.push(words::counted(bytes, "byte"));
    if output.path.is_some() || output.kind.is_animation() {
        console.say(&format!("wrote {output} ({})", receipt.details.join(", ")));
    }
    Ok(())
}
