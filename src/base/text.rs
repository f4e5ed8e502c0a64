//! Turns a file's bytes into text, whichever encoding it was saved in.

use std::borrow::Cow;

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How many leading bytes are examined to recognise a file that has no byte-order mark.
const SAMPLE: usize = 4096;

const SAVE_AS_CSV: &str = "save it as CSV or plain text";
const UNPACK: &str = "unpack it first";
const GIVE_NUMBERS: &str = "give the numbers as CSV or plain text";

/// The opening bytes of files that get mistaken for text, what they are, and the remedy.
const SIGNATURES: &[(&[u8], &str, &str)] = &[
    (b"PK\x03\x04", "a workbook or a zip archive", "save the sheet as CSV, or unpack the archive"),
    (b"\xD0\xCF\x11\xE0", "an Office document", SAVE_AS_CSV),
    (b"{\\rtf", "a rich text document", SAVE_AS_CSV),
    (b"\x93NUMPY", "a NumPy array", "write it with numpy.savetxt"),
    (b"\x1F\x8B", "a gzip archive", UNPACK),
    (b"\xFD7zXZ", "an xz archive", UNPACK),
    (b"\x28\xB5\x2F\xFD", "a zstd archive", UNPACK),
    (b"7z\xBC\xAF", "a 7z archive", UNPACK),
    (b"%PDF-", "a PDF document", GIVE_NUMBERS),
    (b"\x89PNG", "a PNG picture", GIVE_NUMBERS),
    (b"\xFF\xD8\xFF", "a JPEG picture", GIVE_NUMBERS),
    (b"GIF87a", "a GIF picture", GIVE_NUMBERS),
    (b"GIF89a", "a GIF picture", GIVE_NUMBERS),
];

/// An encoding whose units are wider than a byte.
#[derive(Clone, Copy)]
enum Wide {
    Utf16Le,
    Utf16Be,
    Utf32Le,
    Utf32Be,
}

impl Wide {
    /// UTF-32 comes first because its little-endian mark begins with UTF-16's.
    const ALL: [Self; 4] = [Self::Utf32Le, Self::Utf32Be, Self::Utf16Le, Self::Utf16Be];

    /// The byte-order mark, which is one unit long.
    fn mark(self) -> &'static [u8] {
        match self {
            Self::Utf16Le => b"\xFF\xFE",
            Self::Utf16Be => b"\xFE\xFF",
            Self::Utf32Le => b"\xFF\xFE\0\0",
            Self::Utf32Be => b"\0\0\xFE\xFF",
        }
    }

    /// The value of one unit.
    fn value(self, unit: &[u8]) -> u32 {
        let append = |value: u32, byte: &u8| value << 8 | u32::from(*byte);
        match self {
            Self::Utf16Le | Self::Utf32Le => unit.iter().rev().fold(0, append),
            Self::Utf16Be | Self::Utf32Be => unit.iter().fold(0, append),
        }
    }

    /// Whether most of `sample` is ASCII when read this way, as traces and recipes are.
    fn suits(self, sample: &[u8]) -> bool {
        let units = sample.chunks_exact(self.mark().len());
        let count = units.len();
        let ascii = units.filter(|unit| (1..128).contains(&self.value(unit)));
        ascii.count() * 2 > count
    }

    /// The text of `bytes`, which hold no byte-order mark.
    fn decode(self, bytes: &[u8]) -> Result<Cow<'_, str>, String> {
        let text = match self {
            Self::Utf16Le => UTF_16LE.decode_without_bom_handling_and_without_replacement(bytes),
            Self::Utf16Be => UTF_16BE.decode_without_bom_handling_and_without_replacement(bytes),
            Self::Utf32Le | Self::Utf32Be => bytes
                .chunks(4)
                .map(|unit| char::from_u32(self.value(unit)).filter(|_| unit.len() == 4))
                .collect::<Option<String>>()
                .map(Cow::Owned),
        };
        let bits = self.mark().len() * 8;
        text.ok_or_else(|| {
            format!("this UTF-{bits} text is damaged or cut short; save it again as UTF-8")
        })
    }
}

/// Decodes UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, and otherwise
/// Windows-1252. The error says what a file that is not text is, and what to do with it.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    for (signature, kind, remedy) in SIGNATURES {
        if bytes.starts_with(signature) {
            return Err(format!("this is {kind}, not plain text; {remedy}"));
        }
    }
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let marked =
        Wide::ALL.into_iter().find_map(|wide| Some((wide, bytes.strip_prefix(wide.mark())?)));
    let unmarked = || Wide::ALL.into_iter().find(|wide| wide.suits(sample));
    let text = match marked.or_else(|| Some((unmarked()?, bytes))) {
        Some((wide, body)) => wide.decode(body)?,
        None => decode_narrow(bytes),
    };
    if is_binary(&text) {
        return Err("this is binary data, or text in mixed encodings; save it as UTF-8".into());
    }
    Ok(text)
}

/// Decodes an encoding that has ASCII as a subset.
fn decode_narrow(bytes: &[u8]) -> Cow<'_, str> {
    let body = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
    match str::from_utf8(body) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(body).0,
    }
}

/// Whether `text` holds a NUL, or more control characters than a stray few.
fn is_binary(text: &str) -> bool {
    let sample = &text.as_bytes()[..text.len().min(SAMPLE)];
    let controls = sample.iter().filter(|byte| matches!(byte, 1..=8 | 14..=25));
    text.contains('\0') || controls.count() * 50 > sample.len()
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_unicode_encoding_is_read_with_and_without_a_mark() {
        let plain = "x,y\r\n2,\u{2212}1\r\n";
        for text in [plain.to_owned(), format!("\u{FEFF}{plain}")] {
            let utf32 = || text.chars().map(u32::from);
            let encodings: [Vec<u8>; 5] = [
                text.bytes().collect(),
                text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
                utf32().flat_map(u32::to_le_bytes).collect(),
                utf32().flat_map(u32::to_be_bytes).collect(),
            ];
            for bytes in encodings {
                assert_eq!(decode(&bytes).as_deref(), Ok(plain), "{bytes:?}");
            }
        }
    }

    #[test]
    fn other_bytes_are_windows_1252() {
        assert_eq!(decode(b"caf\xE9 \x961").as_deref(), Ok("café –1"));
        assert_eq!(decode(b"").as_deref(), Ok(""));
    }

    #[test]
    fn what_is_not_text_is_named() {
        let cases: [(&[u8], &str); 6] = [
            (b"PK\x03\x04\x14\0", "save the sheet as CSV"),
            (b"\x1F\x8B\x08", "gzip"),
            (b"%PDF-1.7", "PDF"),
            (b"\x01\0\0\0\0\0\0\0\x0A\0\0\0\0\0\0\0", "binary"),
            (b"\xFF\xFE1\0 ", "UTF-16 text is damaged"),
            (b"\xFF\xFE\0\x001\0", "UTF-32 text is damaged"),
        ];
        for (bytes, expected) in cases {
            let error = decode(bytes).unwrap_err();
            assert!(error.contains(expected), "{error}");
        }
    }
}
