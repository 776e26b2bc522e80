//! From a source file to the commands that build and run it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// In `build` and `run`, a word in braces stands for what [`Project::expand`] gives.
pub struct Language {
    pub name: &'static str,
    extensions: &'static [&'static str],
    /// The compilers or interpreters that will do, best first.
    pub tools: &'static [&'static str],
    build: &'static str,
    run: &'static str,
}

/// The flags are close to BOJ's, which also defines `ONLINE_JUDGE`.
const LANGUAGES: [Language; 6] = [
    Language {
        name: "Python",
        extensions: &["py"],
        // On Windows, `python3` may only open the store.
        tools: if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] },
        build: "",
        run: "{tool} -B {source}",
    },
    Language {
        name: "C",
        extensions: &["c"],
        tools: &["gcc", "clang", "cc"],
        build: "{tool} -O2 -DONLINE_JUDGE -o {binary} {source} -lm",
        run: "{binary}",
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &["g++", "clang++", "c++"],
        build: "{tool} -O2 -std=gnu++2a -DONLINE_JUDGE -o {binary} {source}",
        run: "{binary}",
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        build: "{tool} -encoding UTF-8 -d {folder} {source}",
        run: "{java} -cp {folder} {class}",
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        tools: &["node", "nodejs"],
        build: "",
        run: "{tool} {source}",
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        build: "{tool} -O --edition 2021 --crate-name solution -o {binary} {source}",
        run: "{binary}",
    },
];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension))
    }
}

/// A source file, and a temporary folder for what is built from it.
pub struct Project {
    language: &'static Language,
    tool: &'static str,
    source: PathBuf,
    folder: tempfile::TempDir,
}

impl Project {
    /// Returns nothing if none of the language's tools is installed.
    pub fn new(language: &'static Language, path: &Path, text: &str) -> io::Result<Option<Self>> {
        let Some(&tool) = language.tools.iter().find(|tool| which::which(tool).is_ok()) else {
            return Ok(None);
        };
        let folder = tempfile::Builder::new().prefix("topple-").tempdir()?;
        // A name that starts with a dash must not be taken for a flag.
        let mut source = if path.to_string_lossy().starts_with('-') {
            Path::new(".").join(path)
        } else {
            path.into()
        };
        if tool == "javac" {
            // It wants UTF-8, in a file that is named after the public class.
            let name = public_class(text).or(path.file_stem().and_then(|stem| stem.to_str()));
            source = folder.path().join(format!("{}.java", name.unwrap_or("Main")));
            fs::write(&source, text)?;
        }
        Ok(Some(Self { language, tool, source, folder }))
    }

    /// It is empty if there is nothing to build.
    pub fn build_command(&self) -> Vec<OsString> {
        self.expand(self.language.build)
    }

    pub fn run_command(&self) -> Vec<OsString> {
        self.expand(self.language.run)
    }

    fn expand(&self, command: &str) -> Vec<OsString> {
        let folder = self.folder.path();
        let expand = |word| match word {
            "{tool}" => self.tool.into(),
            "{source}" => self.source.clone().into(),
            "{folder}" => folder.into(),
            "{binary}" => {
                folder.join("solution").with_extension(std::env::consts::EXE_EXTENSION).into()
            }
            "{java}" => java_beside(self.tool),
            "{class}" => self.main_class().into(),
            flag => flag.into(),
        };
        command.split_whitespace().map(expand).collect()
    }

    /// The compiled class that has a `main`, with its package. The public one comes first.
    fn main_class(&self) -> String {
        const SIGNATURE: &[u8] = b"([Ljava/lang/String;)V";
        let has_main = |path: &PathBuf| {
            let class = fs::read(path).unwrap_or_default();
            let has = |part: &[u8]| class.windows(part.len()).any(|window| window == part);
            path.extension() == Some("class".as_ref()) && has(b"\0\x04main") && has(SIGNATURE)
        };
        let classes = files_in(self.folder.path()).into_iter().filter(has_main);
        let class =
            classes.min_by_key(|path| (path.file_stem() != self.source.file_stem(), path.clone()));
        let class = class.unwrap_or_else(|| self.source.clone()).with_extension("");
        let parts = class.strip_prefix(self.folder.path()).unwrap_or(&class).iter();
        parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join(".")
    }
}

/// The `java` on the path may be older than the compiler.
fn java_beside(compiler: &str) -> OsString {
    let compiler = which::which(compiler).ok().and_then(|path| dunce::canonicalize(path).ok());
    let beside = compiler.and_then(|path| which::which(path.with_file_name("java")).ok());
    beside.map_or("java".into(), Into::into)
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// The name of the first public class outside the comments of a Java source.
fn public_class(source: &str) -> Option<&str> {
    let mut pieces = source.split("/*");
    let first = pieces.next();
    let code = first.into_iter().chain(pieces.filter_map(|piece| Some(piece.split_once("*/")?.1)));
    let lines = code.flat_map(str::lines).filter_map(|line| line.split("//").next());
    let words =
        lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"_$".contains(c)));
    let words: Vec<&str> = words.filter(|word| !["", "final", "abstract"].contains(word)).collect();
    words.windows(3).find(|words| words[..2] == ["public", "class"]).map(|words| words[2])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn java_is_named_after_its_public_class_and_run_by_its_package() {
        let text = "package boj.day1;\n// public class Old\n/* public class Older */\npublic final class 풀이_1{ public static class Cell {} }";
        assert_eq!(public_class(text), Some("풀이_1"));
        assert_eq!(public_class("class Main { public static class Cell {} }"), None);

        let (java, folder) =
            (Language::of("a.java".as_ref()).unwrap(), tempfile::tempdir().unwrap());
        let project =
            Project { language: java, tool: "javac", source: "Helper.java".into(), folder };
        fs::create_dir(project.folder.path().join("boj")).unwrap();
        for (name, bytes) in
            [("Helper", &b"\0\x04help"[..]), ("Solver", b"\0\x04main([Ljava/lang/String;)V")]
        {
            fs::write(project.folder.path().join(format!("boj/{name}.class")), bytes).unwrap();
        }
        assert_eq!(project.run_command().last().unwrap(), "boj.Solver");
    }
}
