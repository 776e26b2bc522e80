//! Parses file paths, both those that the user types and those that a terminal pastes when a file
//! is dragged and dropped on to it.

use std::path::PathBuf;

/// Converts typed text to a path. Quotes, backslash escapes and a leading `~` are interpreted as a
/// shell would, and a `file://` URL is decoded.
pub fn typed(text: &str) -> PathBuf {
    let path = PathBuf::from(unquoted(text.trim()));
    match (path.strip_prefix("~"), etcetera::home_dir()) {
        // `strip_prefix` drops a trailing slash. Joining an empty string restores it, so that
        // `~/new/` still names a folder.
        (Ok(rest), Ok(home)) if text.ends_with('/') => home.join(rest).join(""),
        (Ok(rest), Ok(home)) => home.join(rest),
        _ => path,
    }
}

/// Returns the path in pasted `text` if the text looks like a dropped file: a single line that,
/// once unquoted, starts like an absolute path, as with `/`, `~/`, `\\` or `C:\`. Text that starts
/// with `//` or `/*` is taken for a comment in source code, and gives `None`.
pub fn dropped(text: &str) -> Option<PathBuf> {
    let line =
        Some(text.trim()).filter(|line| line.len() < 4096 && !line.contains(['\n', '\r']))?;
    let is_full = match unquoted(line).as_bytes() {
        [b'/', b'/' | b'*', ..] => false,
        [b'/', ..] | [b'~', b'/', ..] | [b'\\', b'\\', ..] => true,
        [drive, b':', b'\\' | b'/', ..] => drive.is_ascii_alphabetic(),
        _ => false,
    };
    is_full.then(|| typed(line))
}

/// Removes shell quoting from `text`, or decodes it if it is a `file://` URL. Text that is not one
/// quoted or escaped word is returned unchanged, so plain spaces in a path need no quoting.
fn unquoted(text: &str) -> String {
    if let Some(encoded) = text.strip_prefix("file://") {
        let path = percent_encoding::percent_decode_str(encoded.trim_start_matches("localhost"))
            .decode_utf8_lossy();
        return match path.strip_prefix('/') {
            Some(from_drive) if cfg!(windows) => from_drive.into(),
            _ => (*path).into(),
        };
    }
    // In a Windows path, such as `C:\a` or `\\server\a`, a backslash is not an escape and nothing
    // inside the quotes is special, so only the quotes are removed.
    if text.contains(":\\") || text.trim_start_matches('"').starts_with("\\\\") {
        return text.trim_matches(['"', '\'']).into();
    }
    let is_spelled = text.starts_with(['\'', '"']) || (text.contains('\\') && !cfg!(windows));
    let words = if is_spelled { shlex::split(text) } else { None };
    match words.as_deref() {
        Some([path]) => path.clone(),
        _ => text.into(),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_file_is_found_however_the_terminal_spells_it() {
        for text in [
            r"/in/it\'s\ (1).txt ",
            r"'/in/it'\''s (1).txt'",
            "\"/in/it's (1).txt\"",
            "/in/it's (1).txt",
            "file:///in/it's%20(1).txt\r\n",
        ] {
            assert_eq!(dropped(text), Some("/in/it's (1).txt".into()), "{text}");
        }
        assert_eq!(dropped(r#""C:\new tests\1.txt""#), Some(r"C:\new tests\1.txt".into()));
        for text in ["LRSK", "/* 2 LR */", "// 2 LR", "/in\n2\nLR"] {
            assert_eq!(dropped(text), None, "{text}");
        }
    }
}
