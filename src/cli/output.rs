//! Which outputs were asked for, and in which formats.

use std::fmt;
use std::path::{Path, PathBuf};

use super::console::Console;
use super::frames::Pattern;
use super::load::Request;
use super::staged::is_stream;
use crate::base::error::{Error, Result};
use crate::base::names::Choice;
use crate::publish::Format;

/// What an output holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Stream(Format),
    Mp4,
    Frames,
}

impl Choice for Kind {
    const KIND: &'static str = "format";
    const ALL: &'static [(&'static str, Self)] = &[
        ("png", Self::Stream(Format::Png)),
        ("svg", Self::Stream(Format::Svg)),
        ("gif", Self::Stream(Format::Gif)),
        ("mp4", Self::Mp4),
        ("bfile", Self::Stream(Format::BFile)),
        ("csv", Self::Stream(Format::Csv)),
        ("json", Self::Stream(Format::Json)),
    ];
}

impl Kind {
    fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "png" if Pattern::of(path).is_some() => Some(Self::Frames),
            "txt" => Some(Self::Stream(Format::BFile)),
            extension => Self::named(extension).ok(),
        }
    }

    pub(super) fn is_animation(self) -> bool {
        matches!(self, Self::Stream(Format::Gif) | Self::Mp4 | Self::Frames)
    }

    pub(super) fn is_picture(self) -> bool {
        self.is_animation() || matches!(self, Self::Stream(Format::Png | Format::Svg))
    }
}

/// `-o` and `--format` as they were given.
#[derive(Clone, Default)]
pub(super) struct Wishes {
    pub(super) files: Vec<PathBuf>,
    pub(super) format: Option<String>,
}

/// One thing to write.
#[derive(Clone)]
pub(super) struct Output {
    /// `None` for standard output.
    pub(super) path: Option<PathBuf>,
    pub(super) kind: Kind,
}

impl Output {
    /// The file `path`, in the format of its extension or else in `fallback`.
    pub(super) fn file(path: &Path, fallback: Option<Kind>) -> Result<Self> {
        let advice = "end the name with .png, .svg, .gif, .mp4, .txt (a b-file), .csv or .json, or give a format";
        let kind = Kind::of(path).or(fallback).ok_or_else(|| Error::request(advice))?;
        Ok(Self { path: Some(path.to_owned()), kind })
    }
}

impl fmt::Display for Output {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.as_deref().unwrap_or(Path::new("standard output")).display().fmt(formatter)
    }
}

/// A form of `path` that is the same however the file is reached.
pub(super) fn identity(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let real = path
        .ancestors()
        .find_map(|above| Some((above.canonicalize().ok()?, path.strip_prefix(above).ok()?)));
    real.map_or_else(
        || path.clone(),
        |(above, below)| above.components().chain(below.components()).collect(),
    )
}

/// A PNG named after the A-number or the command, unless that is one of the request's own files.
fn default_file(request: &Request) -> PathBuf {
    let mut name = request.name.clone();
    while request.files.contains(&identity(Path::new(&format!("{name}.png")))) {
        name += "-redrawn";
    }
    PathBuf::from(name + ".png")
}

/// The outputs that the command line asks for, or else the recipe, or else the default.
pub(super) fn choose(given: Wishes, request: &Request, console: &Console) -> Result<Vec<Output>> {
    let wishes = if given.files.is_empty() && given.format.is_none() {
        request.wishes.clone()
    } else {
        given
    };
    let format = wishes
        .format
        .map(|name| Kind::named(&name).map_err(|error| error.at(format!("--format {name}"))))
        .transpose()?;
    let mut files = wishes.files;
    if files.is_empty() {
        files.push(if format.is_some() { PathBuf::from("-") } else { default_file(request) });
    }
    let mut outputs: Vec<Output> = Vec::new();
    for path in &files {
        let is_repeated = |other: &Output| {
            other.path.as_deref().map_or(path == Path::new("-"), |other| {
                !is_stream(path) && identity(other) == identity(path)
            })
        };
        let output = match format {
            _ if outputs.iter().any(is_repeated) => {
                Err(Error::request("it is given twice; give each output its own name"))
            }
            _ if path != Path::new("-") => Output::file(path, format),
            Some(kind) => Ok(Output { path: None, kind }),
            None => Err(Error::request("standard output needs --format, such as --format bfile")),
        };
        outputs.push(output.map_err(|error| error.at(format!("-o {}", path.display())))?);
    }
    if let Some(format) = format.filter(|format| {
        outputs.iter().all(|output| output.kind != *format && output.kind != Kind::Frames)
    }) {
        console.warn(&format!("--format {} has no effect, since each file's extension chooses its format; add -o - to print it", format.name()));
    }
    Ok(outputs)
}
