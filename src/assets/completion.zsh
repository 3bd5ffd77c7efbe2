#compdef mazewalk
if ((CURRENT == 2)); then
    local -a subcommands=(
        '-level:Stand in for a1'
        {{#commands}}
        '{{command}}:{{&summary}}'
        {{/commands}}
    )
    _describe subcommand subcommands
    return
fi
shift words
((CURRENT--))
case $words[1] in
    -level) _arguments '1:level:({{levels}})' '*:file:_files' ;;
    {{#commands}}
    {{command}}) _arguments \
        {{#options}}
        '--{{option}}[{{&help}}]{{#takes_value}}:value:{ {{#choices}}compadd {{choices}}; {{/choices}}{{#takes_path}}_files{{/takes_path}}{{^takes_path}}{{^choices}}_message value{{/choices}}{{/takes_path}} }{{/takes_value}}' \
        {{/options}}
        {{#kinds}}'1:kind:({{kinds}})' {{/kinds}}'*:file:_files' ;;
    {{/commands}}
esac
