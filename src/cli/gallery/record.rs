//! What earlier runs drew, and from what.
//!
//! Each line is a digest and the JSON that it is the digest of, so damage costs only the lines that
//! it touches. A line is added as each picture is finished, and a later line overrides an earlier
//! one. A run that ends rewrites the file, so that it holds no trace of its history.

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{digest, names};
use crate::cli::temporary;

/// The digests of files, by their names within the gallery's folder.
pub(super) type Files = BTreeMap<String, String>;

/// All that decides a picture's bytes.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Inputs {
    pub(super) version: String,
    /// The digest of the recipe that the picture stores.
    pub(super) recipe: String,
    /// The command that draws it, which names its outputs.
    pub(super) command: String,
    /// The name of each file that it reads, and its digest unless it is a pipe.
    pub(super) sources: Vec<(String, Option<String>)>,
}

/// A picture as it was drawn. The names and the order of the fields are the stored form.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Drawn {
    /// Its first output.
    #[serde(rename = "picture")]
    pub(super) name: String,
    #[serde(flatten)]
    pub(super) inputs: Inputs,
    pub(super) title: String,
    pub(super) caption: String,
    pub(super) warnings: Vec<String>,
    /// Its outputs, frame by frame, and its thumbnail.
    pub(super) files: Files,
}

/// The `files` of any line. The last line of a record may have nothing else.
#[derive(Serialize, Deserialize)]
struct Written {
    files: Files,
}

fn line_of(entry: &impl Serialize) -> String {
    let json = serde_json::to_string(entry).expect("an entry holds only text");
    format!("{} {json}\n", digest::of_text(&json))
}

/// The JSON on `line`, unless the line is damaged.
fn json_of(line: &str) -> Option<&str> {
    let (check, json) = line.split_once(' ')?;
    (check == digest::of_text(json)).then_some(json)
}

/// The record of one folder.
#[derive(Default)]
pub(super) struct Record {
    /// The pictures, by the names of their first outputs.
    pub(super) pictures: HashMap<String, Drawn>,
    /// Every file that hoofprint is known to have written.
    pub(super) written: Files,
}

impl Record {
    /// As much of the record in `folder` as is sound.
    pub(super) fn read(folder: &Path) -> Self {
        let path = folder.join(names::RECORD);
        let bytes = if path.is_file() { fs::read(path).unwrap_or_default() } else { Vec::new() };
        let mut record = Self::default();
        for json in String::from_utf8_lossy(&bytes).lines().filter_map(json_of) {
            if let Ok(Written { files }) = serde_json::from_str(json) {
                record.written.extend(files);
            }
            if let Ok(drawn) = serde_json::from_str::<Drawn>(json) {
                record.pictures.insert(drawn.name.clone(), drawn);
            }
        }
        record
    }

    pub(super) fn insert(&mut self, drawn: Drawn) {
        self.written.extend(drawn.files.clone());
        self.pictures.insert(drawn.name.clone(), drawn);
    }
}

/// Adds `drawn` to the record in `folder` at once, so that an interrupted run keeps it.
pub(super) fn append(folder: &Path, drawn: &Drawn) -> io::Result<()> {
    // The line before may have been cut short.
    let line = format!("\n{}", line_of(drawn));
    temporary::uninterrupted(|| {
        let mut file =
            File::options().create(true).append(true).open(folder.join(names::RECORD))?;
        file.write_all(line.as_bytes())
    })
}

/// The whole record of `pictures`, and of the `others` among the files that hoofprint wrote.
pub(super) fn text(pictures: &[&Drawn], others: &Files) -> String {
    let mut text: String = pictures.iter().map(line_of).collect();
    if !others.is_empty() {
        text += &line_of(&Written { files: others.clone() });
    }
    text
}
