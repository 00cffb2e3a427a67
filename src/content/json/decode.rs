//! Bytes to text: UTF-8, UTF-16 or UTF-32, with or without a byte order mark.

use super::{Fault, MAX_BYTES, too_large};
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// macOS and some editors store a letter as its separate parts; fonts and ids need it whole.
pub fn composed(text: String) -> String {
    if text.is_ascii() || is_nfc(&text) { text } else { text.nfc().collect() }
}

/// The text, with every kind of line end as `\n`.
pub(super) fn decode(bytes: &[u8]) -> Result<String, Fault> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault { line: 0, cause: too_large(MAX_BYTES) });
    }
    // JSON opens with an ASCII character, so without a mark its zero bytes tell the encoding.
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [1..=0x7f, 0, 0, 0, ..] => utf32(bytes, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=0x7f, ..] => utf32(bytes, u32::from_be_bytes),
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    }?;
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text })
}

fn utf8(bytes: &[u8]) -> Result<String, Fault> {
    let error = match str::from_utf8(bytes) {
        Ok(text) => return Ok(text.into()),
        Err(error) => error,
    };
    let (good, bad) = bytes.split_at(error.valid_up_to());
    let line = 1 + good.iter().filter(|&&byte| byte == b'\n').count() as u32;
    if error.error_len().is_none() {
        return Err(Fault { line, cause: "the file is cut off in the middle of a letter".into() });
    }
    let paired = bad.windows(2).take(64).any(|pair| pair[0] >= 0x81 && pair[1] >= 0x81);
    let guess = if paired { "CP949 (EUC-KR)" } else { "Windows-1252 (Latin-1)" };
    let cause = format!("the encoding is not UTF-8 or UTF-16 but perhaps {guess}; save as UTF-8");
    Err(Fault { line, cause })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Fault> {
    let (units, rest) = bytes.as_chunks();
    let text: Result<_, _> = char::decode_utf16(units.iter().copied().map(unit)).collect();
    text.ok().filter(|_| rest.is_empty()).ok_or_else(|| broken("UTF-16"))
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Result<String, Fault> {
    let (units, rest) = bytes.as_chunks();
    let text: Option<_> = units.iter().copied().map(unit).map(char::from_u32).collect();
    text.filter(|_| rest.is_empty()).ok_or_else(|| broken("UTF-32"))
}

fn broken(encoding: &str) -> Fault {
    Fault { line: 0, cause: format!("the file's {encoding} encoding is broken; save as UTF-8") }
}
