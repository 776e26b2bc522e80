//! The commands that build and run a solution in each language, which imitate the judge's.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use super::process_tree::command;

/// A programming language that topple can build and run.
///
/// `build` and `run` are command templates, in which `Project::expand` replaces each placeholder
/// such as `{tool}`. `build` is empty if the language needs no build.
///
/// A build command refers to files in the temporary folder by relative paths, because MinGW's tools
/// fail on an absolute path that contains a Korean user name.
pub struct Language {
    pub name: &'static str,
    extensions: &'static [&'static str],
    /// The names of the compilers or interpreters that can be used, in order of preference.
    pub tools: &'static [&'static str],
    /// The arguments for a test run that shows whether a tool really works. Finding it on `PATH` is
    /// not enough, because macOS and Windows come with stubs for tools that are not installed.
    ///
    /// For an interpreter, these arguments make it print its own path. Running that path directly
    /// bypasses the slow wrapper script of a version manager such as pyenv.
    probe: &'static [&'static str],
    /// The judge's time limit for one run. Problem 20165 allows 1 second, which BOJ raises for some
    /// languages.
    pub time_limit: Duration,
    /// The command-line flag that gives the program as large a stack as it has at the judge, or
    /// `None` if the language needs no such flag.
    pub(super) large_stack: Option<&'static str>,
    /// The compiler flags for the language standards to try. The judge's usual standard is first,
    /// followed by the others that the judge lets a user choose.
    pub standards: &'static [&'static str],
    pub(super) build: &'static str,
    pub(super) run: &'static str,
    /// The name and the contents of an extra file to write into the temporary folder with the
    /// source.
    pub(super) support: Option<(&'static str, &'static str)>,
}

/// The environment variable that tells Python's support file which folder the user's source is in.
pub(super) const SOURCE_FOLDER: &str = "TOPPLE_SOURCE_FOLDER";

const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    tools: &["python3", "py", "python"],
    probe: &["-X", "utf8", "-c", "import sys; print(sys.executable)"],
    time_limit: Duration::from_secs(5),
    large_stack: None,
    standards: &[],
    build: "",
    run: "{tool} -B -X utf8 -W ignore {copy}",
    // Python imports `sitecustomize` at start-up. This one appends the source's folder to the
    // module search path, so that the user's own modules are found but cannot hide standard ones.
    support: Some((
        "sitecustomize.py",
        "import os, sys\nsys.path.append(os.environ['TOPPLE_SOURCE_FOLDER'])\n",
    )),
};

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    tools: &["gcc", "clang", "cc"],
    probe: &["--version"],
    time_limit: Duration::from_secs(1),
    large_stack: None,
    standards: &["-std=gnu99", "-std=gnu11", "-std=gnu2x"],
    // Recent compilers reject code that the judge's compiler only warns about, such as a call to an
    // undeclared function. `-fpermissive` and the `-Wno-` flags make them accept it.
    build: "{tool} -O2 {standard} -DONLINE_JUDGE -DBOJ -w -fpermissive -Wno-implicit \
            -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-mismatch \
            -idirafter {source-folder} -o {binary-name} {copy-name} {linker-flags}",
    run: "{binary}",
    support: None,
};

const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    tools: &["g++", "clang++", "c++"],
    probe: &["--version"],
    time_limit: Duration::from_secs(1),
    large_stack: None,
    standards: &["-std=gnu++17", "-std=gnu++2a", "-std=gnu++2b", "-std=gnu++14", "-std=gnu++11"],
    build: "{tool} -O2 {standard} -DONLINE_JUDGE -DBOJ -idirafter {source-folder} \
            -idirafter include -o {binary-name} {copy-name} {linker-flags}",
    run: "{binary}",
    // Solutions often include GCC's `bits/stdc++.h`, which Apple's Clang does not have.
    support: Some(("include/bits/stdc++.h", include_str!("../../assets/stdc++.h"))),
};

const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    tools: &["javac"],
    probe: &["-version"],
    time_limit: Duration::from_secs(3),
    large_stack: Some("-Xss512m"),
    standards: &[],
    build: "{tool} -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -encoding UTF-8 \
            -cp . -d . {copy-name}",
    run: "{java} {large-stack} -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1 -Dfile.encoding=UTF-8 \
          -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -cp {folder} {class}",
    support: None,
};

const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    tools: &["node", "nodejs"],
    probe: &["-p", "process.execPath"],
    time_limit: Duration::from_secs(5),
    large_stack: Some("--stack-size=65536"),
    standards: &[],
    build: "",
    run: "{tool} {large-stack} {copy}",
    // Without a `package.json` beside the source, Node would use one from a parent folder.
    support: Some(("package.json", "{}\n")),
};

const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    tools: &["rustc"],
    probe: &["--version"],
    time_limit: Duration::from_secs(1),
    large_stack: None,
    standards: &["--edition=2021", "--edition=2024", "--edition=2018"],
    // This compiles the user's original file, not the copy. That is safe because rustc reads a
    // neighbouring file only if the source names it, as with `mod`.
    build: "{tool} -O {standard} --crate-name solution -o {binary-name} {source}",
    run: "{binary}",
    support: None,
};

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = extension(path)?;
        let languages = [&PYTHON, &C, &CPP, &JAVA, &JAVASCRIPT, &RUST];
        languages.into_iter().find(|language| language.extensions.contains(&&*extension))
    }

    pub(super) fn is_java(&self) -> bool {
        self.name == JAVA.name
    }

    /// The first of `tools` that works, or `None` if none does. Each is tried in `folder`, where
    /// the solution will run, because a version manager may choose a version by the working folder.
    pub(super) fn installed_tool(&self, folder: &Path) -> Option<Tool> {
        self.tools.iter().find_map(|&name| {
            let output =
                command(name.as_ref()).args(self.probe).current_dir(folder).output().ok()?;
            output
                .status
                .success()
                .then(|| Tool::from_probe(name, &String::from_utf8_lossy(&output.stdout)))
        })
    }
}

/// A compiler or an interpreter that is installed.
pub(super) struct Tool {
    pub program: OsString,
    /// Whether this is a Clang that uses Microsoft's linker, which takes different flags from
    /// MinGW's.
    targets_msvc: bool,
}

impl Tool {
    /// Describes the tool called `name`, from what it `printed` when run with the `probe`
    /// arguments. If it printed the path of a file, that path is used to run it.
    fn from_probe(name: &str, printed: &str) -> Self {
        let path = Path::new(printed.trim());
        let program = if path.is_absolute() && path.is_file() { path.into() } else { name.into() };
        Self { program, targets_msvc: printed.contains("-windows-msvc") }
    }

    /// The flags that link C or C++ with the mathematics library and, on Windows, a large stack.
    pub(super) fn linker_flags(&self, is_windows: bool) -> &'static [&'static str] {
        match (is_windows, self.targets_msvc) {
            (false, _) => &["-lm"],
            // A program built by MinGW may not find MinGW's DLLs when it runs, so link it
            // statically.
            (true, false) => &["-lm", "-static", "-Wl,--stack=536870912"],
            (true, true) => &["-Wl,/STACK:536870912"],
        }
    }
}

pub(super) fn extension(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_ascii_lowercase())
}

/// For a file in a language that topple does not build, an example command that would run it, to
/// suggest in the error message. Returns `None` if the file has no extension, or looks like data.
pub fn foreign_command(path: &Path) -> Option<String> {
    let name = path.display();
    Some(match &*extension(path)? {
        "txt" | "in" | "inp" | "out" | "ans" | "dat" | "md" | "json" | "html" => return None,
        "kt" | "scala" => "java -jar solution.jar".into(),
        "jar" => format!("java -jar {name}"),
        "go" => format!("go run {name}"),
        "rb" => format!("ruby {name}"),
        "pl" => format!("perl {name}"),
        "php" => format!("php {name}"),
        "lua" => format!("lua {name}"),
        "sh" => format!("bash {name}"),
        "ts" => "node solution.js".into(),
        "exe" | "cmd" | "bat" => name.to_string(),
        _ => "./solution".into(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clang_for_msvc_gets_neither_the_mathematics_library_nor_the_stack_flag_of_mingw() {
        let flags = |target| Tool::from_probe("clang", target).linker_flags(true).join(" ");
        assert_eq!(flags("Target: x86_64-pc-windows-msvc"), "-Wl,/STACK:536870912");
        assert_eq!(flags("Target: x86_64-w64-windows-gnu"), "-lm -static -Wl,--stack=536870912");
    }

    #[test]
    fn an_interpreter_is_run_by_the_path_that_it_prints() {
        let real = std::env::current_exe().unwrap();
        assert_eq!(Tool::from_probe("python3", &format!("{}\n", real.display())).program, real);
        assert_eq!(Tool::from_probe("gcc", "gcc (Debian) 12.2.0").program, "gcc");
    }
}
