//! Rebuilds when a file of messages is added.

fn main() {
    println!("cargo::rerun-if-changed=locales");
}
