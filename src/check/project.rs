//! A source file, alone in a temporary folder as it is at the judge, and the commands for it.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use super::java;
use super::languages::{Language, SOURCE_FOLDER, Tool, extension};

pub struct Project {
    pub language: &'static Language,
    tool: Tool,
    /// The file as the user named it.
    path: PathBuf,
    /// The same file, for a program in another working folder.
    source: PathBuf,
    copy: PathBuf,
    folder: tempfile::TempDir,
    /// Whether the source is JavaScript that looks at which system it runs on.
    pub(super) asks_for_platform: bool,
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

    /// The run command without the argument for a large stack, if it has one.
    pub(super) fn command_with_ordinary_stack(&self) -> Option<Vec<OsString>> {
        let large_stack = self.language.large_stack?;
        Some(self.run_command()?.into_iter().filter(|word| word != large_stack).collect())
    }

    /// The class that runs, if it is not the `Main` outside any package that the judge needs.
    pub fn class_unfit_for_judge(&self) -> Option<String> {
        self.language
            .is_java()
            .then(|| self.main_class())
            .flatten()
            .filter(|class| class != java::MAIN)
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
        if cfg!(windows) && !self.language.standards.is_empty() {
            // MinGW's compiler keeps its intermediate files in the folder that these name.
            command.envs([("TMPDIR", "."), ("TMP", "."), ("TEMP", ".")]);
        }
    }

    /// A tool's `messages`, with the user's name for the file.
    pub fn with_own_name(&self, messages: &str) -> String {
        let own_name = self.path.to_string_lossy();
        messages
            .replace(&*self.source.to_string_lossy(), &own_name)
            .replace(&*self.copy.to_string_lossy(), &own_name)
    }

    /// A compiler's `messages`, which name the copy by its relative path, with the user's name for it.
    pub fn build_messages(&self, messages: &str) -> String {
        let copy_name = format!("{}:", self.copy_name().display());
        let own_name = format!("{}:", self.path.display());
        // An older GCC ends with a note on a flag of ours that it does not know.
        let messages: String =
            messages.split_inclusive('\n').filter(|line| !line.contains("-Wno-")).collect();
        let renamed =
            messages.split_inclusive([' ', '\n']).map(|word| match word.strip_prefix(&copy_name) {
                Some(place) => format!("{own_name}{place}"),
                None => word.into(),
            });
        self.with_own_name(&renamed.collect::<String>())
    }

    fn copy_name(&self) -> &OsStr {
        self.copy.file_name().unwrap_or_default()
    }

    fn source_folder(&self) -> PathBuf {
        self.source.with_file_name("")
    }

    fn main_class(&self) -> Option<String> {
        java::main_class(self.folder.path(), &self.copy)
    }

    fn expand(&self, template: &str, standard: &str) -> Vec<OsString> {
        let folder = self.folder.path();
        let binary_name = Path::new("Main").with_extension(std::env::consts::EXE_EXTENSION);
        let mut words: Vec<OsString> = Vec::new();
        for word in template.split_whitespace() {
            match word {
                "{tool}" => words.push(self.tool.program.clone()),
                "{standard}" => words.push(standard.into()),
                "{source}" => words.push(self.source.clone().into()),
                "{source-folder}" => words.push(self.source_folder().into()),
                "{copy}" => words.push(self.copy.clone().into()),
                "{folder}" => words.push(folder.into()),
                "{copy-name}" => words.push(self.copy_name().into()),
                "{binary}" => words.push(folder.join(&binary_name).into()),
                "{binary-name}" => words.push(binary_name.clone().into()),
                "{large-stack}" => words.extend(self.language.large_stack.map(OsString::from)),
                "{java}" => words.push(java::runtime_beside(&self.tool.program)),
                "{class}" => words.extend(self.main_class().map(OsString::from)),
                "{linker-flags}" => {
                    words.extend(self.tool.linker_flags(cfg!(windows)).iter().map(OsString::from));
                }
                flag => words.push(flag.into()),
            }
        }
        words
    }
}
