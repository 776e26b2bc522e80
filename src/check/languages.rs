//! How the judge builds and runs each language.

use std::path::Path;

use super::family::command;

/// In `build` and `run`, a word in braces stands for what `Project::expand` gives.
pub struct Language {
    pub name: &'static str,
    extensions: &'static [&'static str],
    /// The compilers or interpreters that will do, best first.
    pub tools: &'static [&'static str],
    /// The flag with which a tool shows that it works. macOS and Windows have stubs that do not.
    version: &'static str,
    /// The judge's usual standard, and then others that it lets a student pick.
    pub standards: &'static [&'static str],
    pub(super) build: &'static str,
    pub(super) run: &'static str,
    /// The name and the text of a file that goes into the build folder with the source.
    pub(super) support: Option<(&'static str, &'static str)>,
}

/// The variable that tells Python's support file which folder the source came from.
pub(super) const SOURCE_FOLDER: &str = "TOPPLE_SOURCE_FOLDER";

const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    tools: &["python3", "py", "python"],
    version: "--version",
    standards: &[],
    build: "",
    run: "{tool} -B -X utf8 -W ignore {copy}",
    // Python imports this at start-up, so the student's modules come after the standard ones.
    support: Some((
        "sitecustomize.py",
        "import os, sys\nsys.path.append(os.environ['TOPPLE_SOURCE_FOLDER'])\n",
    )),
};

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    tools: &["gcc", "clang", "cc"],
    version: "--version",
    standards: &["-std=gnu99", "-std=gnu11", "-std=gnu2x"],
    // New compilers refuse what the judge's only warns of, such as an undeclared function.
    build: "{tool} -O2 {standard} -DONLINE_JUDGE -DBOJ -w -fpermissive -Wno-implicit \
            -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-mismatch \
            -idirafter {source-folder} {windows} -o {binary} {copy} -lm",
    run: "{binary}",
    support: None,
};

const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    tools: &["g++", "clang++", "c++"],
    version: "--version",
    standards: &["-std=gnu++17", "-std=gnu++2a", "-std=gnu++2b", "-std=gnu++14", "-std=gnu++11"],
    build: "{tool} -O2 {standard} -DONLINE_JUDGE -DBOJ -idirafter {source-folder} \
            -idirafter {include} {windows} -o {binary} {copy}",
    run: "{binary}",
    // Apple's Clang has no such header.
    support: Some(("include/bits/stdc++.h", include_str!("../../assets/stdc++.h"))),
};

const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    tools: &["javac"],
    version: "-version",
    standards: &[],
    build: "{tool} -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -encoding UTF-8 \
            -cp {folder} -d {folder} {copy}",
    run: "{java} -Xss512m -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1 -Dfile.encoding=UTF-8 \
          -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -cp {folder} {class}",
    support: None,
};

const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    tools: &["node", "nodejs"],
    version: "--version",
    standards: &[],
    build: "",
    run: "{tool} --stack-size=65536 {copy}",
    // Without one here, Node would look in the folders above.
    support: Some(("package.json", "{}\n")),
};

const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    tools: &["rustc"],
    version: "--version",
    standards: &["--edition=2021", "--edition=2024", "--edition=2018"],
    // rustc reads only the neighbours that a source names, so it is given the source itself.
    build: "{tool} -O {standard} --crate-name solution -o {binary} {source}",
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

    /// The first tool that works in `folder`. A version manager may choose by the working folder.
    pub(super) fn installed_tool(&self, folder: &Path) -> Option<&'static str> {
        self.tools.iter().copied().find(|tool| {
            let output = command(tool.as_ref()).arg(self.version).current_dir(folder).output();
            output.is_ok_and(|output| output.status.success())
        })
    }
}

pub(super) fn extension(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_ascii_lowercase())
}

/// A command that would run the source at `path`, if it is in a language that we do not build.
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
