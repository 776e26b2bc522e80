//! Bytes to text, in the encodings that editors save.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes `bytes`, borrowing them when they are UTF-8.
///
/// A wrong guess cannot change a scenario silently: digits and letters are the same in all the
/// one-byte encodings, and any other character among them is an error.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        return encoding.decode_without_bom_handling(&bytes[mark..]).0;
    }
    if let Some(encoding) = unmarked_utf16(bytes) {
        return encoding.decode_without_bom_handling(bytes).0;
    }
    // encoding_rs's EUC-KR is CP949.
    str::from_utf8(bytes)
        .map(Cow::Borrowed)
        .ok()
        .or_else(|| EUC_KR.decode_without_bom_handling_and_without_replacement(bytes))
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// In UTF-16, every other byte of a digit or a letter is zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = || bytes.chunks_exact(2).take(256);
    let often_zero =
        |half: usize| units().filter(|unit| unit[half] == 0).count() * 4 > units().len();
    match (often_zero(0), often_zero(1)) {
        (false, true) => Some(UTF_16LE),
        (true, false) => Some(UTF_16BE),
        _ => None,
    }
}
