//! What a message is made of. The build script checks English with this, and the server checks
//! every other file.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

pub fn variables<'a>(pattern: &Pattern<&'a str>) -> BTreeSet<&'a str> {
    let subjects = expressions(pattern).into_iter().map(|expression| match expression {
        Expression::Inline(subject) | Expression::Select { selector: subject, .. } => subject,
    });
    subjects.filter_map(variable).collect()
}

/// Everything that stands in braces, however deep.
pub fn expressions<'p, 'a>(pattern: &'p Pattern<&'a str>) -> Vec<&'p Expression<&'a str>> {
    let mut found = Vec::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        found.push(expression);
        if let Expression::Select { variants, .. } = expression {
            found.extend(variants.iter().flat_map(|variant| expressions(&variant.value)));
        }
    }
    found
}

/// The name in `$name` or in `NUMBER($name)`.
pub fn variable<'a>(inline: &InlineExpression<&'a str>) -> Option<&'a str> {
    match inline {
        InlineExpression::VariableReference { id } => Some(id.name),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.first().and_then(variable)
        }
        _ => None,
    }
}
