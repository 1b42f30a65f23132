//! As much of HTML as the judges' pages need: finding elements, and reading their text.

/// What these hold is not markup.
const RAW: [&str; 4] = ["script", "style", "textarea", "title"];

pub enum Token {
    Open { name: String, attributes: Vec<(String, String)> },
    Close(String),
    Text(String),
}

/// An element's opening tag and all that follows it, to the end of what was searched.
#[derive(Clone, Copy)]
pub struct Element<'a>(&'a [Token]);

/// A run of tokens.
#[derive(Clone, Copy)]
pub struct Markup<'a>(pub &'a [Token]);

impl<'a> Markup<'a> {
    pub fn elements(self) -> impl Iterator<Item = Element<'a>> {
        let opens = (0..self.0.len()).filter(move |&at| matches!(self.0[at], Token::Open { .. }));
        opens.map(move |at| Element(&self.0[at..]))
    }

    pub fn named(self, names: &'a [&str]) -> impl Iterator<Item = Element<'a>> {
        self.elements().filter(move |element| names.contains(&element.name()))
    }

    pub fn with_id(self, id: &str) -> Option<Element<'a>> {
        self.elements().find(|element| element.attribute("id") == Some(id))
    }

    pub fn with_class(self, class: &str) -> Option<Element<'a>> {
        self.elements().find(|element| element.has_class(class))
    }

    /// The first value of this attribute on any element.
    pub fn attribute(self, name: &str) -> Option<&'a str> {
        self.elements().find_map(|element| element.attribute(name))
    }

    /// The text as it is written, with a line break for each `<br>`.
    pub fn text(self) -> String {
        self.0.iter().map(Token::text).collect()
    }

    /// Like `text`, with a `^` for each `<sup>`.
    pub fn text_with_powers(self) -> String {
        let is_power = |token: &Token| matches!(token, Token::Open { name, .. } if name == "sup");
        self.0.iter().map(|token| if is_power(token) { "^" } else { token.text() }).collect()
    }
}

impl Token {
    fn text(&self) -> &str {
        match self {
            Self::Text(text) => text,
            Self::Open { name, .. } if name == "br" => "\n",
            _ => "",
        }
    }
}

impl<'a> Element<'a> {
    pub fn name(self) -> &'a str {
        match &self.0[0] {
            Token::Open { name, .. } => name,
            _ => "",
        }
    }

    pub fn attribute(self, wanted: &str) -> Option<&'a str> {
        let Token::Open { attributes, .. } = &self.0[0] else { return None };
        attributes.iter().find(|(name, _)| name == wanted).map(|(_, value)| &value[..])
    }

    pub fn has_class(self, class: &str) -> bool {
        self.attribute("class").is_some_and(|classes| classes.split_whitespace().any(|own| own == class))
    }

    /// What stands between its tags.
    pub fn inside(self) -> Markup<'a> {
        // A row or a cell need not be closed before the next. Ending the others there too keeps the time linear.
        let ends_at_its_like = !["div", "section", "span"].contains(&self.name());
        let mut depth = 0;
        for (at, token) in self.0.iter().enumerate().skip(1) {
            match token {
                Token::Open { name, .. } if name == self.name() && ends_at_its_like => return Markup(&self.0[1..at]),
                Token::Open { name, .. } if name == self.name() => depth += 1,
                Token::Close(name) if name == self.name() && depth == 0 => return Markup(&self.0[1..at]),
                Token::Close(name) if name == self.name() => depth -= 1,
                _ => {}
            }
        }
        self.onwards()
    }

    /// All that follows its opening tag.
    pub fn onwards(self) -> Markup<'a> {
        Markup(&self.0[1..])
    }

    /// Its text on one line, as a browser shows it.
    pub fn words(self) -> String {
        self.inside().text().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The text of a `<pre>`, whose first line break does not count.
    pub fn preformatted(self) -> String {
        let text = self.inside().text().replace('\u{a0}', " ");
        text.strip_prefix('\n').unwrap_or(&text).into()
    }
}

pub fn parse(page: &str) -> Vec<Token> {
    let page = page.replace("\r\n", "\n");
    let (mut tokens, mut rest) = (Vec::new(), &page[..]);
    while let Some(start) = rest.find('<') {
        tokens.push(Token::Text(decode(&rest[..start])));
        rest = &rest[start + 1..];
        if rest.starts_with("!--") {
            rest = after(rest, "-->");
        } else if rest.starts_with(['!', '?']) {
            rest = after(rest, ">");
        } else if let Some(closing) = rest.strip_prefix('/') {
            tokens.push(Token::Close(split_name(closing).0));
            rest = after(rest, ">");
        } else if rest.starts_with(|first: char| first.is_ascii_alphabetic()) {
            let (name, attributes, content) = opening_tag(rest);
            rest = if RAW.contains(&&name[..]) { &content[raw_length(content, &name)..] } else { content };
            tokens.push(Token::Open { name, attributes });
        } else {
            tokens.push(Token::Text("<".into()));
        }
    }
    tokens.push(Token::Text(decode(rest)));
    tokens
}

fn after<'a>(text: &'a str, mark: &str) -> &'a str {
    text.split_once(mark).map_or("", |(_, rest)| rest)
}

fn raw_length(text: &str, name: &str) -> usize {
    let closes = |&at: &usize| text.get(at + 2..at + 2 + name.len()).is_some_and(|own| own.eq_ignore_ascii_case(name));
    text.match_indices("</").map(|(at, _)| at).find(closes).unwrap_or(text.len())
}

fn split_name(text: &str) -> (String, &str) {
    let length = text.find(|next: char| next.is_whitespace() || "=/>".contains(next)).unwrap_or(text.len());
    (text[..length].to_ascii_lowercase(), &text[length..])
}

/// A tag's name and attributes, and the text after it.
fn opening_tag(text: &str) -> (String, Vec<(String, String)>, &str) {
    let (name, mut rest) = split_name(text);
    let mut attributes = Vec::new();
    loop {
        rest = rest.trim_start_matches(|next: char| next.is_whitespace() || "=/".contains(next));
        if rest.is_empty() || rest.starts_with('>') {
            return (name, attributes, after(rest, ">"));
        }
        let (key, after_key) = split_name(rest);
        let (value, after_value) = match after_key.trim_start().strip_prefix('=').map(str::trim_start) {
            Some(quoted) if quoted.starts_with(['"', '\'']) => quoted[1..].split_once(&quoted[..1]).unwrap_or(("", "")),
            Some(bare) => bare.split_at(bare.find(|next: char| next.is_whitespace() || next == '>').unwrap_or(0)),
            None => ("", after_key),
        };
        attributes.push((key, decode(value)));
        rest = after_value;
    }
}

/// `text` with its character references spelled out. An unknown one stays as it is.
fn decode(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut decoded = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once(';').and_then(|(name, rest)| Some((reference(name)?, rest))) {
            Some((character, rest)) => decoded.extend([character].into_iter().chain(rest.chars())),
            None => decoded.extend(["&", piece]),
        }
    }
    decoded
}

fn reference(name: &str) -> Option<char> {
    if let Some(number) = name.strip_prefix('#') {
        let code = number.strip_prefix(['x', 'X']).map_or(number.parse(), |digits| u32::from_str_radix(digits, 16));
        return char::from_u32(code.ok()?);
    }
    let names = "amp lt gt quot apos nbsp lsquo rsquo ldquo rdquo middot times hellip ndash mdash le ge minus";
    names
        .split(' ')
        .zip("&<>\"'\u{a0}‘’“”·×…–—≤≥−".chars())
        .find(|&(own, _)| own == name)
        .map(|(_, character)| character)
}
