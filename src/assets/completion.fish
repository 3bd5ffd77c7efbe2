complete -c mazewalk -n __fish_use_subcommand -o level -x -a '{{levels}}' -d 'Stand in for a1'
{{#commands}}
complete -c mazewalk -n __fish_use_subcommand -f -a {{command}} -d '{{&summary}}'
{{#kinds}}
complete -c mazewalk -n '__fish_seen_subcommand_from {{command}}' -a '{{kinds}}'
{{/kinds}}
{{#options}}
complete -c mazewalk -n '__fish_seen_subcommand_from {{command}}' -l {{option}}{{#takes_value}} -r{{^takes_path}} -f{{/takes_path}} -a '{{choices}}'{{/takes_value}} -d '{{&help}}'
{{/options}}
{{/commands}}
