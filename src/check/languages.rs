//! From a source file to the commands that build and run it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::family::command;

/// In `build` and `run`, a word in braces stands for what [`Project::expand`] gives.
pub struct Language {
    pub name: &'static str,
    extensions: &'static [&'static str],
    /// The compilers or interpreters that will do, best first.
    pub tools: &'static [&'static str],
    /// The flag with which a tool shows that it works. macOS and Windows have stubs that do not.
    version: &'static str,
    build: &'static str,
    run: &'static str,
}

/// The flags are close to BOJ's, which also defines `ONLINE_JUDGE`.
const LANGUAGES: [Language; 6] = [
    Language {
        name: "Python",
        extensions: &["py"],
        tools: &["python3", "py", "python"],
        version: "--version",
        build: "",
        run: "{tool} -B {source}",
    },
    Language {
        name: "C",
        extensions: &["c"],
        tools: &["gcc", "clang", "cc"],
        version: "--version",
        build: "{tool} -O2 -DONLINE_JUDGE -o {binary} {source} -lm",
        run: "{binary}",
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &["g++", "clang++", "c++"],
        version: "--version",
        build: "{tool} -O2 -std=gnu++2a -DONLINE_JUDGE -o {binary} {source}",
        run: "{binary}",
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        version: "-version",
        build: "{tool} -encoding UTF-8 -d {folder} {source}",
        run: "{java} -cp {folder} {class}",
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        tools: &["node", "nodejs"],
        version: "--version",
        build: "",
        run: "{tool} {source}",
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        version: "--version",
        build: "{tool} -O --edition 2021 --crate-name solution -o {binary} {source}",
        run: "{binary}",
    },
];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension))
    }

    fn installed_tool(&self) -> Option<&'static str> {
        self.tools.iter().copied().find(|tool| {
            let output = command(tool.as_ref()).arg(self.version).output();
            output.is_ok_and(|output| output.status.success())
        })
    }
}

/// A source file, and a temporary folder for what is built from it.
pub struct Project {
    language: &'static Language,
    tool: &'static str,
    /// The file that the user named.
    path: PathBuf,
    /// That file or a copy, as the tool is given it.
    source: PathBuf,
    folder: tempfile::TempDir,
}

impl Project {
    /// Returns nothing if none of the language's tools is installed.
    pub fn new(language: &'static Language, path: &Path, text: &str) -> io::Result<Option<Self>> {
        let Some(tool) = language.installed_tool() else { return Ok(None) };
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
        Ok(Some(Self { language, tool, path: path.into(), source, folder }))
    }

    /// It is empty if there is nothing to build.
    pub fn build_command(&self) -> Vec<OsString> {
        self.expand(self.language.build)
    }

    pub fn run_command(&self) -> Vec<OsString> {
        self.expand(self.language.run)
    }

    /// A compiler's `messages`, with the user's file in place of a copy.
    pub fn with_own_name(&self, messages: &str) -> String {
        messages.replace(&*self.source.to_string_lossy(), &self.path.to_string_lossy())
    }

    fn expand(&self, words: &str) -> Vec<OsString> {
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
        words.split_whitespace().map(expand).collect()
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
    let (mut code, mut rest) = (Vec::new(), source);
    while let Some(start) = ["//", "/*"].iter().filter_map(|opener| rest.find(opener)).min() {
        let closer = if rest[start..].starts_with("//") { "\n" } else { "*/" };
        code.push(&rest[..start]);
        rest = rest[start + 2..].split_once(closer).map_or("", |(_, after)| after);
    }
    code.push(rest);
    let is_gap = |c: char| !c.is_alphanumeric() && !"_$".contains(c);
    let words = code.iter().flat_map(|piece| piece.split(is_gap));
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
        assert_eq!(public_class("// reads tests/*.txt\npublic class Main {}"), Some("Main"));
        assert_eq!(public_class("class Main { public static class Cell {} }"), None);

        let (java, folder) =
            (Language::of("a.java".as_ref()).unwrap(), tempfile::tempdir().unwrap());
        let project = Project {
            language: java,
            tool: "javac",
            path: "a.java".into(),
            source: "Helper.java".into(),
            folder,
        };
        assert_eq!(project.with_own_name("Helper.java:3: error"), "a.java:3: error");
        fs::create_dir(project.folder.path().join("boj")).unwrap();
        for (name, bytes) in
            [("Helper", &b"\0\x04help"[..]), ("Solver", b"\0\x04main([Ljava/lang/String;)V")]
        {
            fs::write(project.folder.path().join(format!("boj/{name}.class")), bytes).unwrap();
        }
        assert_eq!(project.run_command().last().unwrap(), "boj.Solver");
    }
}
