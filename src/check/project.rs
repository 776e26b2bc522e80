//! A source file, alone in a temporary folder as it is at the judge, and the commands for it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use super::cause::{Cause, SetUp};
use super::languages::{Language, SOURCE_FOLDER, extension};
use super::{Failure, java};

/// MinGW programs do not find their DLLs without the first, and the second sets the stack's size.
const WINDOWS_FLAGS: [&str; 2] = ["-static", "-Wl,--stack=536870912"];

pub struct Project {
    pub language: &'static Language,
    tool: &'static str,
    /// The file as the user named it.
    path: PathBuf,
    /// The same file, for a program in another working folder.
    source: PathBuf,
    copy: PathBuf,
    folder: tempfile::TempDir,
    asks_for_platform: bool,
}

impl Project {
    /// Returns nothing if none of the language's tools is installed.
    pub fn new(language: &'static Language, path: &Path, bytes: &[u8]) -> io::Result<Option<Self>> {
        // Node resolves links in the paths that it reports.
        let temporary = dunce::canonicalize(std::env::temp_dir())?;
        let folder = tempfile::Builder::new().prefix("topple-").tempdir_in(temporary)?;
        let Some(tool) = language.installed_tool(folder.path()) else { return Ok(None) };
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let own_stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let (stem, content) = if language.is_java() {
            // javac refuses a byte-order mark, and a comment in another encoding.
            (java::file_stem(&text, &own_stem), text.as_bytes())
        } else {
            ("Main", bytes)
        };
        let copy = folder.path().join(stem).with_extension(extension(path).unwrap_or_default());
        fs::write(&copy, content)?;
        if let Some((name, text)) = language.support {
            let support = folder.path().join(name);
            fs::create_dir_all(support.with_file_name(""))?;
            fs::write(support, text)?;
        }
        // The judge accepts a program that opens `./dev/stdin`.
        #[cfg(unix)]
        {
            fs::create_dir(folder.path().join("dev"))?;
            std::os::unix::fs::symlink("/dev/stdin", folder.path().join("dev/stdin"))?;
        }
        Ok(Some(Self {
            language,
            tool,
            path: path.into(),
            source: std::path::absolute(path)?,
            copy,
            folder,
            asks_for_platform: text.contains("process.platform"),
        }))
    }

    /// The commands that may build it, to be tried in turn, each with its standard if it has one.
    pub fn build_commands(&self) -> Vec<(Option<&'static str>, Vec<OsString>)> {
        let Language { build, standards, .. } = self.language;
        if build.is_empty() {
            Vec::new()
        } else if standards.is_empty() {
            vec![(None, self.expand(build, ""))]
        } else {
            standards.iter().map(|&flag| (Some(flag), self.expand(build, flag))).collect()
        }
    }

    /// Returns nothing for Java with no `main`.
    pub fn run_command(&self) -> Option<Vec<OsString>> {
        if self.language.is_java() {
            self.main_class()?;
        }
        Some(self.expand(self.language.run, ""))
    }

    /// Makes `command` run in the folder, where it finds none of the user's files by accident.
    pub(super) fn confine(&self, command: &mut Command) {
        let inherited = std::env::var_os("PYTHONPATH").unwrap_or_default();
        let modules =
            [self.folder.path().into()].into_iter().chain(std::env::split_paths(&inherited));
        command
            .current_dir(self.folder.path())
            .env("PYTHONPATH", std::env::join_paths(modules).unwrap_or_default())
            .env(SOURCE_FOLDER, self.source_folder());
    }

    /// A tool's `messages`, with the user's name for the file.
    pub fn with_own_name(&self, messages: &str) -> String {
        let own_name = self.path.to_string_lossy();
        messages
            .replace(&*self.source.to_string_lossy(), &own_name)
            .replace(&*self.copy.to_string_lossy(), &own_name)
    }

    /// Adds to `failure` what only the source tells.
    pub(super) fn explain(&self, failure: &mut Failure) {
        failure.run.errors = self.with_own_name(&failure.run.errors);
        let misses_a_file = !failure.run.has_read && failure.run.errors.contains("ENOENT");
        if self.asks_for_platform && misses_a_file {
            failure.cause = Some(Cause::SetUp(SetUp::DependsOnPlatform));
        }
    }

    fn source_folder(&self) -> PathBuf {
        self.source.with_file_name("")
    }

    fn main_class(&self) -> Option<String> {
        java::main_class(self.folder.path(), &self.copy)
    }

    fn expand(&self, template: &str, standard: &str) -> Vec<OsString> {
        let folder = self.folder.path();
        let binary = folder.join("Main").with_extension(std::env::consts::EXE_EXTENSION);
        let mut words: Vec<OsString> = Vec::new();
        for word in template.split_whitespace() {
            match word {
                "{tool}" => words.push(self.tool.into()),
                "{standard}" => words.push(standard.into()),
                "{source}" => words.push(self.source.clone().into()),
                "{source-folder}" => words.push(self.source_folder().into()),
                "{copy}" => words.push(self.copy.clone().into()),
                "{folder}" => words.push(folder.into()),
                "{include}" => words.push(folder.join("include").into()),
                "{binary}" => words.push(binary.clone().into()),
                "{java}" => words.push(java::runtime_beside(self.tool)),
                "{class}" => words.extend(self.main_class().map(OsString::from)),
                "{windows}" if cfg!(windows) => words.extend(WINDOWS_FLAGS.map(OsString::from)),
                "{windows}" => {}
                flag => words.push(flag.into()),
            }
        }
        words
    }
}
