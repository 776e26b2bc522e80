//! Works out the file name that a Java source needs, and which of its classes to run.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

/// The class that the judge runs.
pub(super) const MAIN: &str = "Main";

/// The file name, without `.java`, under which to compile `source`. `stem` is the user's own name.
///
/// `javac` requires a file to be named after its public top-level class. `public_classes` also
/// finds nested classes, so `Main` and then `stem` are preferred if either is among them.
pub(super) fn file_stem<'a>(source: &'a str, stem: &'a str) -> &'a str {
    let classes = public_classes(source);
    let likely = [MAIN, stem].into_iter().find(|name| classes.contains(name));
    likely.or(classes.first().copied()).unwrap_or(MAIN)
}

/// The names that follow `public class` in `source`, ignoring comments.
fn public_classes(source: &str) -> Vec<&str> {
    let mut code = Vec::new();
    let mut rest = source;
    while let Some(start) = ["//", "/*"].iter().filter_map(|opener| rest.find(opener)).min() {
        let closer = if rest[start..].starts_with("//") { "\n" } else { "*/" };
        code.push(&rest[..start]);
        rest = rest[start + 2..].split_once(closer).map_or("", |(_, after)| after);
    }
    code.push(rest);
    let is_gap = |c: char| !c.is_alphanumeric() && !"_$".contains(c);
    let words = code.iter().flat_map(|piece| piece.split(is_gap));
    let words: Vec<&str> = words.filter(|word| !["", "final", "abstract"].contains(word)).collect();
    let declarations = words.windows(3).filter(|words| words[..2] == ["public", "class"]);
    declarations.map(|words| words[2]).collect()
}

/// The qualified name of the class to run, such as `boj.Main`, from the class files under `folder`.
///
/// Among the classes that have a `main` method, this prefers `Main`, and then the class named after
/// the source file `public`. Returns `None` if no class has a `main` method.
pub(super) fn main_class(folder: &Path, public: &Path) -> Option<String> {
    // A class file stores each name after its length in two bytes, so this is how `main` appears.
    const NAME: &[u8] = b"\0\x04main";
    let has_main = |path: &PathBuf| {
        path.extension() == Some("class".as_ref())
            && fs::read(path).unwrap_or_default().windows(NAME.len()).any(|bytes| bytes == NAME)
    };
    let classes = files_in(folder).into_iter().filter(has_main);
    let class = classes.min_by_key(|path| {
        let stem = path.file_stem();
        (stem != Some(MAIN.as_ref()), stem != public.file_stem(), path.clone())
    })?;
    let class = class.strip_prefix(folder).ok()?.with_extension("");
    Some(class.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("."))
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// The `java` executable from the same JDK as `compiler`, or plain `java` if there is none. The
/// `java` on `PATH` may be too old to run what this compiler builds.
pub(super) fn runtime_beside(compiler: &OsStr) -> OsString {
    let compiler = which::which(compiler).ok().and_then(|path| dunce::canonicalize(path).ok());
    let beside = compiler.and_then(|path| which::which(path.with_file_name("java")).ok());
    beside.map_or("java".into(), Into::into)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_source_is_named_after_its_public_class() {
        for (source, name) in [
            ("// public class Main\n/* public class Old */\npublic final class 풀이_1{}", "풀이_1"),
            ("// reads tests/*.txt\npublic class Main {}", "Main"),
            ("class Main { public static class Cell {} }", "Main"),
            ("class List { public class Node {} } public class Main {}", "Main"),
            ("class List { public class Node {} } public class Day1 {}", "Day1"),
        ] {
            assert_eq!(file_stem(source, "Day1"), name);
        }
    }

    #[test]
    fn a_class_with_a_main_is_run_by_its_package_and_main_comes_first() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("boj")).unwrap();
        for (name, bytes, runs) in [
            ("Helper", b"\0\x04help", None),
            ("Another", b"\0\x04main", Some("boj.Another")),
            ("Public", b"\0\x04main", Some("boj.Public")),
            ("Main", b"\0\x04main", Some("boj.Main")),
        ] {
            fs::write(folder.path().join(format!("boj/{name}.class")), bytes).unwrap();
            assert_eq!(main_class(folder.path(), "Public.java".as_ref()).as_deref(), runs);
        }
    }
}
