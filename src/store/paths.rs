//! Paths as people type them, and as terminals spell a file that is dropped on them.

use std::path::PathBuf;

/// `text` as a path, with quotes, escapes and a leading `~` read as the shell would.
pub fn typed(text: &str) -> PathBuf {
    let path = PathBuf::from(unquoted(text.trim()));
    match (path.strip_prefix("~"), etcetera::home_dir()) {
        // Joining nothing puts back the slash that says it is a folder.
        (Ok(rest), Ok(home)) if text.ends_with('/') => home.join(rest).join(""),
        (Ok(rest), Ok(home)) => home.join(rest),
        _ => path,
    }
}

/// The path that `text` spells, if it is one line that starts as a full path does.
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

fn unquoted(text: &str) -> String {
    if let Some(encoded) = text.strip_prefix("file://") {
        let path = percent_encoding::percent_decode_str(encoded.trim_start_matches("localhost"))
            .decode_utf8_lossy();
        return match path.strip_prefix('/') {
            Some(from_drive) if cfg!(windows) => from_drive.into(),
            _ => (*path).into(),
        };
    }
    // On Windows a backslash is no escape, and nothing inside the quotes is special.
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
