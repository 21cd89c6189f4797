//! Choosing among the languages that the site has.

/// The index in `codes` of the language that best answers a tag such as `pt-BR`.
pub fn closest(codes: &[&str], tag: &str) -> Option<usize> {
    let tag = tag.trim().to_ascii_lowercase().replace('_', "-");
    let base = |code: &str| code.split('-').next().map(str::to_owned);
    // The tag itself, then ever shorter parts of it, then the same language in another region.
    let mut parts = std::iter::successors(Some(&*tag), |tag| Some(tag.rsplit_once('-')?.0));
    parts
        .find_map(|part| codes.iter().position(|code| *code == part))
        .or_else(|| codes.iter().position(|code| base(code) == base(&tag)))
}

/// The index in `codes` of the language that an `Accept-Language` header likes best. The first of
/// them is the site's default.
pub fn preferred(codes: &[&str], header: &str) -> usize {
    let mut ranges: Vec<(&str, f32)> = header.split(',').filter_map(language_range).collect();
    ranges.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    let is_refused = |&index: &usize| {
        ranges.iter().any(|&(tag, weight)| weight == 0.0 && tag.eq_ignore_ascii_case(codes[index]))
    };
    let answer = |&(tag, weight): &(&str, f32)| match tag {
        _ if weight == 0.0 => None,
        "*" => (0..codes.len()).find(|index| !is_refused(index)),
        _ => closest(codes, tag).filter(|index| !is_refused(index)),
    };
    ranges.iter().find_map(answer).unwrap_or(0)
}

/// Parses one item of the header, such as `de-AT;q=0.8`, into its tag and weight.
fn language_range(item: &str) -> Option<(&str, f32)> {
    let (tag, weight) = item.split_once(';').unwrap_or((item, "q=1"));
    let weight = weight.trim().strip_prefix(['q', 'Q'])?.trim_start().strip_prefix('=')?;
    Some((tag.trim(), weight.trim().parse().ok().filter(|weight| (0.0..=1.0).contains(weight))?))
}

#[cfg(test)]
mod tests {
    #[test]
    fn regions_and_weights_are_followed() {
        let codes = ["en", "de", "fr", "pt", "pt-pt", "zh-tw"];
        for (header, expected) in [
            ("", "en"),
            ("de-AT", "de"),
            ("pt-BR,pt;q=0.9,en;q=0.8", "pt"),
            ("PT-pt", "pt-pt"),
            ("zh", "zh-tw"),
            ("en;q=0.5, fr ; q=0.8", "fr"),
            ("fr,de", "fr"),
            ("ja,de;q=0.1", "de"),
            ("de;q=0,ja", "en"),
            ("de-CH,de;q=0,fr;q=0.2", "fr"),
            ("*,de;q=0.5", "en"),
            ("en;q=0,*", "de"),
            ("de;q=lots,fr;q=NaN,;;,pt;q=0.3", "pt"),
        ] {
            assert_eq!(codes[super::preferred(&codes, header)], expected, "{header}");
        }
    }
}
