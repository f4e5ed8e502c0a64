//! Which outputs were asked for, and in which formats.

use std::fmt;
use std::path::{Path, PathBuf};

use super::console::Console;
use super::paths::{behind_links, direct, identity, is_stream};
use super::pattern::Pattern;
use crate::base::error::{Error, Result};
use crate::base::names::Choice;
use crate::recipe::output::Format;
use crate::recipe::source::RequestedOutputs;

/// What an output holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OutputKind {
    /// A format that the library writes.
    Builtin(Format),
    Mp4,
    Frames,
}

impl Choice for OutputKind {
    const KIND: &'static str = "format";
    const ALL: &'static [(&'static str, Self)] = &[
        Self::builtin(Format::Png),
        Self::builtin(Format::Svg),
        Self::builtin(Format::Pdf),
        Self::builtin(Format::Jpeg),
        (Format::Jpeg.extension(), Self::Builtin(Format::Jpeg)),
        Self::builtin(Format::WebP),
        Self::builtin(Format::Gif),
        ("mp4", Self::Mp4),
        Self::builtin(Format::BFile),
        Self::builtin(Format::Csv),
        Self::builtin(Format::Json),
    ];
}

impl OutputKind {
    const fn builtin(format: Format) -> (&'static str, Self) {
        (format.name(), Self::Builtin(format))
    }

    fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "png" if Pattern::of(path).is_some() => Some(Self::Frames),
            "bfile" => None,
            extension => {
                let usual = Format::all().find(|format| format.extension() == extension);
                usual.map(Self::Builtin).or_else(|| Self::named(extension).ok())
            }
        }
    }

    /// The library's format that asks the same of a request.
    pub(super) fn checked_as(self) -> Format {
        if let Self::Builtin(format) = self { format } else { Format::Gif }
    }

    pub(super) fn is_animation(self) -> bool {
        matches!(self, Self::Builtin(Format::Gif) | Self::Mp4 | Self::Frames)
    }

    pub(super) fn is_picture(self) -> bool {
        self.is_animation() || matches!(self, Self::Builtin(format) if format.is_picture())
    }
}

/// Extensions of formats that hoofprint does not write, with the one to convert from. Such a file
/// is refused even with `--format`, since its name would lie about its content.
const FOREIGN: [(&[&str], &str); 3] = [
    (&["eps"], "write .pdf and convert that, as with `pdftops -eps`"),
    (&["tif", "tiff", "bmp", "avif"], "write .png and convert that"),
    (&["webm", "mov", "mkv", "avi", "apng"], "write .mp4 or .gif and convert that"),
];

/// One thing to write.
#[derive(Clone)]
pub(super) struct Output {
    /// `None` for standard output.
    pub(super) path: Option<PathBuf>,
    pub(super) kind: OutputKind,
}

impl Output {
    /// The file `path`, in the format of its extension or else in `fallback`.
    pub(super) fn file(path: &Path, fallback: Option<OutputKind>) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if let Some((_, remedy)) = FOREIGN.iter().find(|(kinds, _)| kinds.contains(&&*extension)) {
            return Err(Error::request(format!(
                "hoofprint writes no .{extension} files; {remedy}"
            )));
        }
        let advice = "end the name with .png, .svg, .pdf, .jpg, .webp, .gif, .mp4, .txt (a \
                      b-file), .csv or .json, or give a format";
        let kind = OutputKind::of(path).or(fallback).ok_or_else(|| Error::request(advice))?;
        if kind != OutputKind::Frames && Pattern::of(path).is_some() {
            return Err(Error::request(
                "numbered frames are PNG; end the name with .png, or leave out the %d",
            ));
        }
        Ok(Self { path: Some(direct(path)), kind })
    }

    /// What `-o path` stands for, where `-` is standard output.
    fn named(path: &Path, format: Option<OutputKind>) -> Result<Self> {
        if path != Path::new("-") {
            return Self::file(path, format);
        }
        let advice = "standard output needs --format, such as --format bfile";
        Ok(Self { path: None, kind: format.ok_or_else(|| Error::request(advice))? })
    }
}

impl fmt::Display for Output {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.as_deref().unwrap_or(Path::new("standard output")).display().fmt(formatter)
    }
}

/// What a request's source has to do with the names of its outputs.
#[derive(Clone)]
pub(super) struct Naming {
    /// The A-number or the command.
    pub(super) name: String,
    /// The outputs that a recipe names.
    pub(super) requested: RequestedOutputs,
    /// The files that were read.
    pub(super) files: Vec<PathBuf>,
    /// Those of them that options name. No picture could stand in for one.
    pub(super) option_files: Vec<PathBuf>,
}

impl Naming {
    /// A PNG named after the A-number or the command, unless that is one of the files read.
    fn default_file(&self) -> PathBuf {
        let mut name = self.name.clone();
        while self.files.contains(&identity(Path::new(&format!("{name}.png")))) {
            name += "-redrawn";
        }
        PathBuf::from(name + ".png")
    }
}

/// The identity of the file that writing to `path` would replace or make.
fn target(path: &Path) -> PathBuf {
    identity(&behind_links(path))
}

fn is_among(output: &Output, files: &[PathBuf]) -> bool {
    let Some(path) = output.path.as_deref().filter(|path| !is_stream(path)) else { return false };
    let path = target(path);
    files.iter().any(|file| *file == path || Pattern::covers(&path, file))
}

/// Whether two outputs would write the same file, or both write standard output.
fn clash(a: &Output, b: &Output) -> bool {
    let (Some(a), Some(b)) = (&a.path, &b.path) else { return a.path == b.path };
    let (a, b) = (target(a), target(b));
    (a == b && !is_stream(&a)) || Pattern::covers(&a, &b) || Pattern::covers(&b, &a)
}

/// The outputs that the command line asks for, or else the recipe, or else the default.
pub(super) fn choose(
    given: RequestedOutputs,
    naming: &Naming,
    console: &Console,
) -> Result<Vec<Output>> {
    let is_given = !given.files.is_empty() || given.format.is_some();
    let RequestedOutputs { mut files, format } =
        if is_given { given } else { naming.requested.clone() };
    let format = format
        .map(|name| OutputKind::named(&name).map_err(|error| error.at(format!("--format {name}"))))
        .transpose()?;
    if files.is_empty() {
        files.push(if format.is_some() { PathBuf::from("-") } else { naming.default_file() });
    }
    let mut outputs: Vec<Output> = Vec::new();
    for path in &files {
        let located = |error: Error| error.at(format!("-o {}", path.display()));
        let output = Output::named(path, format).map_err(located)?;
        if outputs.iter().any(|other| clash(other, &output)) {
            let twice = "it is given twice; give each output its own name";
            return Err(located(Error::request(twice)));
        }
        // Only a picture that is redrawn on request loses nothing by being replaced.
        let is_redrawn = is_given && output.kind.is_picture();
        if is_among(&output, if is_redrawn { &naming.option_files } else { &naming.files }) {
            let lost = "it is the source, which would be lost; choose another name";
            return Err(located(Error::request(lost)));
        }
        outputs.push(output);
    }
    if let Some(format) = format
        && !outputs.iter().any(|output| output.kind == format || output.kind == OutputKind::Frames)
    {
        console.warn(&format!(
            "--format {} has no effect, since each file's extension chooses its format; add -o - \
             to print it",
            format.name()
        ));
    }
    Ok(outputs)
}
