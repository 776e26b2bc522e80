//! Copies the user's source file into a temporary folder, away from their other files as it would
//! be at the judge, and makes the commands that build and run it.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use super::java;
use super::languages::{Language, SOURCE_FOLDER, Tool, extension};

/// A solution's source file, and the temporary folder in which it is built and run.
pub struct Project {
    pub language: &'static Language,
    tool: Tool,
    /// The path of the source file as the user typed it, for use in messages.
    path: PathBuf,
    /// The absolute path of the source file, for tools that run in the temporary folder.
    source: PathBuf,
    /// The path of the source's copy in `folder`.
    copy: PathBuf,
    folder: tempfile::TempDir,
    /// Whether the source mentions Node's `process.platform`. Such a solution often reads standard
    /// input on Linux and a local file on other systems.
    pub(super) asks_for_platform: bool,
}

impl Project {
    /// Sets up a temporary folder for the source file at `path`, whose contents are `bytes`.
    /// Returns `Ok(None)` if no compiler or interpreter for the language is installed.
    pub fn new(language: &'static Language, path: &Path, bytes: &[u8]) -> io::Result<Option<Self>> {
        // Node resolves symbolic links in the paths that it reports. Resolve them here too, so that
        // `with_own_name` can find the copy's path in Node's messages.
        let temporary = dunce::canonicalize(std::env::temp_dir())?;
        let folder = tempfile::Builder::new().prefix("topple-").tempdir_in(temporary)?;
        let Some(tool) = language.installed_tool(folder.path()) else { return Ok(None) };
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let own_stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let (stem, content) = if language.is_java() {
            // javac rejects a byte-order mark, and invalid UTF-8 even in a comment. The decoded
            // text has neither.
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
        // The judge accepts a program that opens the relative path `./dev/stdin`, so provide it
        // here.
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

    /// The build commands to try in order, each with the flag of the language standard that it
    /// uses, if any. The list is empty for an interpreted language.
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

    /// The command that runs the solution, or `None` for Java in which no class has a `main`
    /// method.
    pub fn run_command(&self) -> Option<Vec<OsString>> {
        if self.language.is_java() {
            self.main_class()?;
        }
        Some(self.expand(self.language.run, ""))
    }

    /// The run command without the flag for a large stack, or `None` if the language has no such
    /// flag.
    pub(super) fn command_with_ordinary_stack(&self) -> Option<Vec<OsString>> {
        let large_stack = self.language.large_stack?;
        Some(self.run_command()?.into_iter().filter(|word| word != large_stack).collect())
    }

    /// The name of the Java class that will run, if the judge would not run it. The judge needs a
    /// class called `Main` that is in no package.
    pub fn class_unfit_for_judge(&self) -> Option<String> {
        self.language
            .is_java()
            .then(|| self.main_class())
            .flatten()
            .filter(|class| class != java::MAIN)
    }

    /// Makes `command` run in the temporary folder, so that it cannot open the user's other files
    /// by accident. This also sets the environment variables that Python's support file needs.
    pub(super) fn confine(&self, command: &mut Command) {
        let inherited = std::env::var_os("PYTHONPATH").unwrap_or_default();
        let modules =
            [self.folder.path().into()].into_iter().chain(std::env::split_paths(&inherited));
        command
            .current_dir(self.folder.path())
            .env("PYTHONPATH", std::env::join_paths(modules).unwrap_or_default())
            .env(SOURCE_FOLDER, self.source_folder());
        if cfg!(windows) && !self.language.standards.is_empty() {
            // MinGW's compiler writes intermediate files to the folder that these variables name. A
            // relative path avoids a Korean user name in the path, on which it would fail.
            command.envs([("TMPDIR", "."), ("TMP", "."), ("TEMP", ".")]);
        }
    }

    /// Replaces the absolute paths of the source and its copy in `messages` with the path that the
    /// user typed.
    pub fn with_own_name(&self, messages: &str) -> String {
        let own_name = self.path.to_string_lossy();
        messages
            .replace(&*self.source.to_string_lossy(), &own_name)
            .replace(&*self.copy.to_string_lossy(), &own_name)
    }

    /// Like `with_own_name`, but for a compiler's `messages`, which refer to the copy by its bare
    /// file name, as in `Main.c:3:1`.
    pub fn build_messages(&self, messages: &str) -> String {
        let copy_name = format!("{}:", self.copy_name().display());
        let own_name = format!("{}:", self.path.display());
        // An older GCC adds a note about each of our `-Wno-` flags that it does not know. Drop
        // those lines, as they are not about the user's code.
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

    /// Splits a command template from `Language` into arguments, and fills in its placeholders.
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
