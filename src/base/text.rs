//! Turns a file's bytes into text: UTF-8, or UTF-16 after a byte-order mark.

use std::borrow::Cow;

use encoding_rs::UTF_8;

use super::error::{Error, Result};

/// The text, with U+FFFD for any bytes that are none, and whether there were such.
fn decode_once(bytes: &[u8]) -> Result<(Cow<'_, str>, bool)> {
    let (text, _, is_damaged) = UTF_8.decode(bytes);
    if text.contains('\0') {
        return Err(Error::request(
            "this is not plain text that hoofprint reads; save it as UTF-8 (a workbook as CSV, and \
             an archive unpacked)",
        ));
    }
    Ok((text, is_damaged))
}

/// The text of a file in which every letter counts, such as a recipe.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (text, is_damaged) = decode_once(bytes)?;
    if is_damaged {
        let line = 1 + text.lines().take_while(|line| !line.contains('\u{FFFD}')).count();
        let cause = "this text is in another encoding; save it as UTF-8";
        return Err(Error::request(format!("line {line}: {cause}")));
    }
    Ok(text)
}

/// The text of a file of numbers, whose titles and comments may be in any encoding that has ASCII
/// in it. Their other letters become U+FFFD, which is no part of any number.
pub(crate) fn decode_lossily(bytes: &[u8]) -> Result<Cow<'_, str>> {
    Ok(decode_once(bytes)?.0)
}
