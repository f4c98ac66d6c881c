//! The manual's links lead somewhere, and its players' pages are the same in both languages.

use std::fs;
use std::path::{Path, PathBuf};

fn pages_in(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let pages: Vec<_> = (entries.map(|entry| entry.unwrap().path()))
        .filter(|path| path.extension().is_some_and(|it| it == "md"))
        .collect();
    assert!(!pages.is_empty(), "{folder}");
    pages
}

fn read(page: &Path) -> String {
    fs::read_to_string(page).unwrap_or_else(|cause| panic!("{}: {cause}", page.display()))
}

/// The names by which links lead to the headings.
fn anchors(text: &str) -> Vec<String> {
    let headings = text.lines().filter(|line| line.starts_with("##"));
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches(['#', ' ']).replace(' ', "-");
        (words.to_lowercase()).replace(|it: char| !it.is_alphanumeric() && it != '-', "")
    };
    headings.map(anchor).collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for page in ["", "docs/players", "docs/builders"].map(pages_in).concat() {
        let text = read(&page);
        let links = (text.split("](").skip(1)).map(|rest| rest.split_once(')').unwrap().0);
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => page.clone(),
                _ => page.with_file_name(file),
            };
            let is_found = target.exists()
                && (anchor.is_empty() || anchors(&read(&target)).contains(&anchor.to_owned()));
            assert!(is_found, "{}: {link}", page.display());
        }
    }
}

#[test]
fn each_players_page_has_the_same_sections_and_list_items_in_chinese() {
    let outline = |text: &str| -> String {
        let starts = text.lines().filter_map(|line| line.chars().next());
        starts.filter(|&it| "#-|".contains(it)).collect()
    };
    for page in pages_in("docs/players") {
        if !page.to_string_lossy().ends_with(".zh.md") {
            let chinese = read(&page.with_extension("zh.md"));
            assert_eq!(outline(&read(&page)), outline(&chinese), "{page:?}");
        }
    }
}
