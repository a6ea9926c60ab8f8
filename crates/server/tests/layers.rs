//! Each layer imports only from those below it.

use std::fs;
use std::path::{Path, PathBuf};

const BASE: [&str; 3] = ["ids", "metrics", "setup"];

/// What each module of the crate may import, besides itself and the base.
fn allowed(module: &str) -> &'static [&'static str] {
    match module {
        "admin" => &["store"],
        "serving" => &["pages", "api", "http", "service", "store"],
        "pages" | "api" => &["http", "service"],
        "http" => &["service"],
        "service" => &["store"],
        "store" | "ids" | "metrics" | "setup" => &[],
        _ => panic!("{module} is in no layer"),
    }
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

/// The first name of each path that follows `root` in the source.
fn names_after(root: &str, source: &str) -> Vec<String> {
    let first_name = |path: &str| -> String {
        path.trim_start().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect()
    };
    let mut names = Vec::new();
    for rest in source.split(root).skip(1) {
        match rest.strip_prefix('{') {
            Some(list) => names.extend(list.split('}').next().unwrap().split(',').map(first_name)),
            None => names.push(first_name(rest)),
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

#[test]
fn layers_import_one_way() {
    let source_folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut imports = 0;
    for file in files_under(&source_folder).iter().filter(|file| !file.ends_with("lib.rs")) {
        let path = file.strip_prefix(&source_folder).unwrap().with_extension("");
        let module = path.iter().next().unwrap().to_str().unwrap();
        let source = fs::read_to_string(file).unwrap();
        let depth = path.iter().filter(|&part| part != "mod").count();
        let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        let code = code.take_while(|&line| line != "mod tests {").collect::<Vec<_>>().join("\n");

        for root in ["crate::".to_owned(), "super::".repeat(depth)] {
            for name in names_after(&root, &code) {
                let name = name.as_str();
                let fine =
                    name == module || BASE.contains(&name) || allowed(module).contains(&name);
                assert!(fine, "{} imports {name}", file.display());
                imports += 1;
            }
        }
        let knows_sql = code.contains("sqlx");
        let knows_http = code.contains("axum") || code.contains("utoipa");
        assert!(!knows_sql || module == "store", "{} speaks SQL", file.display());
        let is_below_http = BASE.contains(&module) || ["store", "service"].contains(&module);
        assert!(!(knows_http && is_below_http), "{} speaks HTTP", file.display());
    }
    assert!(imports > 100, "only {imports} imports were found");
}
