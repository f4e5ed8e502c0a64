//! Typefaces: the embedded ones, and those that users bring.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{LazyLock, Mutex, PoisonError};

use swash::scale::ScaleContext;
use swash::{FontRef, NormalizedCoord, StringId, Tag, tag_from_bytes};

use crate::base::error::{Error, Result};

/// The tables of glyphs in colour, which a PDF could hold only as Type 3.
const COLOR_TABLES: [&[u8; 4]; 4] = [b"COLR", b"SVG ", b"sbix", b"CBDT"];

/// The tables that letters are found and measured with.
const NEEDED_TABLES: [&[u8; 4]; 5] = [b"cmap", b"head", b"hhea", b"hmtx", b"maxp"];

const WEIGHT_AXIS: Tag = tag_from_bytes(b"wght");

static EMBEDDED: LazyLock<[FontRef<'static>; 4]> = LazyLock::new(|| {
    let files: [&[u8]; 4] = [
        include_bytes!("../../assets/fonts/Inter-Regular.otf"),
        include_bytes!("../../assets/fonts/Inter-SemiBold.otf"),
        include_bytes!("../../assets/fonts/ChessPieces.ttf"),
        include_bytes!("../../assets/fonts/MathSigns.ttf"),
    ];
    files.map(|file| FontRef::from_index(file, 0).expect("the embedded fonts are valid"))
});

/// Users' faces. Each is kept once and for good, so that glyphs and styles stay cheap to copy.
static KEPT: Mutex<Vec<Face>> = Mutex::new(Vec::new());

/// How heavy the letters are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

/// One font.
#[derive(Clone, Copy)]
pub(crate) struct Face {
    pub(super) font: &'static FontRef<'static>,
    /// The weight that a variable font is set at.
    weight: Option<u16>,
}

impl Face {
    pub(super) fn inter(weight: Weight) -> Self {
        Self { font: &EMBEDDED[weight as usize], weight: None }
    }

    /// The face that has `letter`, if that is a chess piece or a mathematical sign that Inter lacks.
    pub(super) fn of_symbol(letter: char) -> Option<Self> {
        let mut faces = EMBEDDED[2..].iter().map(|font| Self { font, weight: None });
        faces.find(|face| !letter.is_ascii() && face.has(letter))
    }

    /// The same face at `weight`, if it is variable. Its own default may be a hairline.
    pub(super) fn at(self, weight: Weight) -> Self {
        let is_variable = self.font.variations().find_by_tag(WEIGHT_AXIS).is_some();
        let weight = if weight == Weight::Bold { 600 } else { 400 };
        Self { weight: is_variable.then_some(weight), ..self }
    }

    pub(crate) fn weight(self) -> Option<f32> {
        self.weight.map(f32::from)
    }

    /// Where it lies along each axis of a variable font.
    pub(super) fn coordinates(self) -> impl Iterator<Item = NormalizedCoord> {
        self.font.variations().normalized_coords(self.weight().map(|it| (WEIGHT_AXIS, it)))
    }

    /// The face of a TrueType or OpenType file, or the first of a collection.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(face) = kept.iter().find(|face| face.bytes() == bytes) {
            return Ok(*face);
        }
        let font = FontRef::from_index(bytes, 0).filter(is_whole).filter(has_outlines);
        let font = font.ok_or_else(|| {
            Error::request("this is no font, or a damaged one; give a whole .ttf or .otf file")
        })?;
        if COLOR_TABLES.iter().any(|tag| font.table(tag_from_bytes(tag)).is_some()) {
            return Err(Error::request("this font has colours of its own; give a plain one"));
        }
        let font = FontRef { data: bytes.to_vec().leak(), offset: font.offset, key: font.key };
        let face = Self { font: Box::leak(Box::new(font)), weight: None };
        kept.push(face);
        Ok(face)
    }

    pub(crate) fn bytes(self) -> &'static [u8] {
        self.font.data
    }

    /// The name of its family.
    pub(crate) fn name(self) -> String {
        let name = self.font.localized_strings().find_by_id(StringId::Family, None);
        name.map(|name| name.chars().collect()).unwrap_or_default()
    }

    pub(super) fn has(self, letter: char) -> bool {
        self.font.charmap().map(letter) != 0
    }
}

/// Whether the tables of `font` are there and have their checksums. A damaged one can make the
/// shaper panic, or loop for ever.
fn is_whole(font: &FontRef) -> bool {
    let directory = font.data.get(font.offset as usize..).unwrap_or_default();
    let Some((&[_, _, _, _, high, low, ..], records)) = directory.split_first_chunk::<12>() else {
        return false;
    };
    let is_sound = |record: &[u8; 16]| {
        let (fields, _) = record.as_chunks::<4>();
        let table = font.table(tag_from_bytes(&fields[0])).unwrap_or_default();
        // Font editors disagree on the checksum of `head`, which holds that of the whole file.
        &fields[0] == b"head" || checksum(table) == u32::from_be_bytes(fields[1])
    };
    let count = u16::from_be_bytes([high, low]).into();
    NEEDED_TABLES.iter().all(|tag| font.table(tag_from_bytes(tag)).is_some())
        && records.as_chunks().0.iter().take(count).all(is_sound)
}

fn checksum(table: &[u8]) -> u32 {
    let shifted = table.iter().zip([24, 16, 8, 0].into_iter().cycle());
    shifted.fold(0, |sum, (byte, shift)| sum.wrapping_add(u32::from(*byte) << shift))
}

/// Whether some letter of `font` can be measured and drawn.
fn has_outlines(font: &FontRef) -> bool {
    let mut context = ScaleContext::new();
    let mut scaler = context.builder(*font).build();
    let (letters, widths) = (font.charmap(), font.glyph_metrics(&[]));
    let is_drawn = |id| {
        id != 0
            && widths.advance_width(id) > 0.0
            && scaler.scale_outline(id).is_some_and(|outline| !outline.points().is_empty())
    };
    font.metrics(&[]).units_per_em >= 16 && (' '..='\u{ffff}').map(|c| letters.map(c)).any(is_drawn)
}

impl PartialEq for Face {
    fn eq(&self, other: &Self) -> bool {
        (self.font.key, self.weight) == (other.font.key, other.weight)
    }
}

impl Eq for Face {}

impl Hash for Face {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.font.key.value(), self.weight).hash(state);
    }
}

impl fmt::Debug for Face {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Face").field(&self.name()).finish()
    }
}
