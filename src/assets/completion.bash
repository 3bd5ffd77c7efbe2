_mazewalk() {
    local current=${COMP_WORDS[COMP_CWORD]} words=
    case $COMP_CWORD:${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD - 1]}:$current in
        1:*) words='-level --help --version{{#commands}} {{command}}{{/commands}}' ;;
        2:-level:*) words='{{levels}}' ;;
        {{#commands}}
        {{#options}}
        {{#choices}}
        *:{{command}}:--{{option}}:*) words='{{choices}}' ;;
        {{/choices}}
        {{/options}}
        *:{{command}}:*:-*) words='{{#options}} --{{option}}{{/options}}' ;;
        {{#kinds}}
        2:{{command}}:*) words='{{kinds}}' ;;
        {{/kinds}}
        {{/commands}}
    esac
    # shellcheck disable=SC2207  # the words hold no blanks, and old shells have no mapfile
    COMPREPLY=($(compgen -W "$words" -- "$current"))
}
complete -o default -F _mazewalk mazewalk
