# shellcheck shell=bash
# Bash completion for oddsheet and oddsheet-cli. It offers what the program's own help lists.

# Fills "words" as far as the cursor, joining again what bash has split at "=" and ":".
_oddsheet_words() {
    local word rest=${COMP_LINE:0:COMP_POINT}
    for word in "${COMP_WORDS[@]:0:COMP_CWORD+1}"; do
        if [[ $rest == [[:space:]]* ]] || ((${#words[@]} == 0)); then
            words+=("")
            rest=${rest#"${rest%%[![:space:]]*}"}
        fi
        words[-1]+=${rest:0:${#word}}
        rest=${rest:${#word}}
    done
}

# _oddsheet_section HEADING [SHEET]: that part of the help, in English.
_oddsheet_section() {
    LC_ALL=C.UTF-8 LANGUAGE='' "$cli" ${2:+"$2"} --help 2>/dev/null | sed -n "/^$1:/,/^\$/p"
}

# _oddsheet_ids HEADING [SHEET]: the names which that part lists.
_oddsheet_ids() {
    _oddsheet_section "$@" | sed -n 's/^  \([a-z][^ ]*\).*/\1/p'
}

# A record's number is left out, unless one has been typed.
_oddsheet_keys() {
    local number=
    [[ $typed =~ \.([0-9]+) ]] && number=${BASH_REMATCH[1]}.
    _oddsheet_ids Keys "$sheet" | sed "s/\.N\./.$number/; s/\$/=/"
}

# _oddsheet_choices KEY
_oddsheet_choices() {
    _oddsheet_section Keys "$sheet" | awk -v wanted="${1,,}" '
        BEGIN { sub(/\.[0-9]+\./, ".", wanted) }
        key == wanted && sub(/^ *one of /, "") { sub(/;.*/, ""); gsub(/,/, ""); print }
        { key = $1; sub(/\.N\./, ".", key) }'
}

_oddsheet_options() {
    _oddsheet_section Options | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*=\{0,1\}\).*/\2/p'
}

# Offers those of the words on standard input that start with what is typed.
_oddsheet_offer() {
    local word candidates
    read -r -d '' -a candidates
    for word in "${candidates[@]}"; do
        [[ $word == "$typed"* ]] && COMPREPLY+=("$word")
    done
    [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace
}

_oddsheet_files() {
    compopt -o default
}

# _oddsheet_unquote WORD
_oddsheet_unquote() {
    xargs printf %s <<<"${1/#\~\//$HOME/}" 2>/dev/null
}

# The program lists a document's setups when it is asked for one that is not there.
_oddsheet_setups() {
    local name
    [[ -f $document ]] || return
    while IFS= read -r name; do
        [[ $typed == [\'\"]* ]] || printf -v name %q "$name"
        [[ $name == "${typed#[\'\"]}"* ]] && COMPREPLY+=("$name")
    done < <("$cli" open "$document" --setup= 2>&1 | sed -n 's/^  //p')
}

# The sheet of the document's chosen setup, from the usage line of its help.
_oddsheet_opened_sheet() {
    "$cli" open "$document" ${setup:+"--setup=$setup"} --help 2>/dev/null |
        sed -n 's/^  oddsheet-cli \([a-z]*\) \[KEY.*/\1/p'
}

# The last id of a list with commas.
_oddsheet_cards() {
    local id earlier=${typed%"${typed##*,}"}
    _oddsheet_offer < <(for id in $(_oddsheet_ids Cards "$sheet"); do echo "$earlier$id"; done)
}

# _oddsheet_value OPTION
_oddsheet_value() {
    case $1 in
    -o | --output | --items | --save | --add-to) _oddsheet_files ;;
    --format) _oddsheet_offer < <(_oddsheet_section Options | sed -n 's/--format=[A-Z]*//p' |
        sed 's/,\| or / /g') ;;
    --by) _oddsheet_offer <<<"duel combat fight" ;;
    --encoding) _oddsheet_offer <<<"utf-8 utf-16le utf-16be windows-1250 windows-1251 windows-1252" ;;
    --notation) _oddsheet_offer <<<"percent decimal fraction odds" ;;
    --cards) _oddsheet_cards ;;
    --setup) _oddsheet_setups ;;
    --sheet) _oddsheet_offer < <(_oddsheet_ids Sheets) ;;
    --table)
        if [[ $sheet == compare ]]; then
            _oddsheet_offer < <(_oddsheet_ids "Tables of compare")
        elif [[ $sheet == roster ]]; then
            _oddsheet_offer <<<"roster columns skipped"
        elif [[ $sheet == matchups ]]; then
            _oddsheet_offer <<<"matchups ranking"
        else
            _oddsheet_offer < <(_oddsheet_ids Tables "$sheet")
        fi
        ;;
    --chart)
        if [[ $sheet == compare || $sheet == matchups ]]; then
            _oddsheet_offer <<<"$sheet"
        else
            _oddsheet_offer < <(_oddsheet_ids Charts "$sheet")
        fi
        ;;
    --result)
        if [[ $sheet == matchups ]]; then
            local by=duel
            [[ ${words[*]} =~ --by[=\ ]+([a-z]+) ]] && by=${BASH_REMATCH[1]}
            _oddsheet_offer < <(_oddsheet_ids Results "$by")
        else
            _oddsheet_offer < <(_oddsheet_ids Results "$sheet")
        fi
        ;;
    --sweep) _oddsheet_offer < <(_oddsheet_keys) ;;
    esac
}

_oddsheet() {
    local program=${1/#\~\//$HOME/} words=() plain=() word option='' before=''
    local cli=${program%-cli}-cli options=$'--help\n--version' commands=''
    local document='' setup=''
    COMPREPLY=()
    if [[ $program == *-cli ]]; then
        options=$(_oddsheet_options)
        commands="open compare lesson roster matchups"
    fi

    _oddsheet_words
    for word in "${words[@]:1:${#words[@]}-2}"; do
        if [[ $option == --setup || $word == --setup=* ]]; then
            setup=$(_oddsheet_unquote "${word#--setup=}")
        fi
        if [[ $option ]]; then
            option=
        elif [[ $word == -o || $options == *"$word="* && $word == --* ]]; then
            option=$word
        elif [[ $word != -* ]]; then
            plain+=("$word")
        fi
    done

    local typed=${words[-1]} sheet=${plain[0]-}
    if [[ $sheet == open && ${plain[1]-} ]]; then
        document=$(_oddsheet_unquote "${plain[1]}")
        [[ -f $document ]] && sheet=$(_oddsheet_opened_sheet)
    fi
    if [[ ! $option && $typed == --*=* ]]; then
        option=${typed%%=*}
        before=$option=
        typed=${typed#*=}
    fi

    if [[ $typed == *=* && ${option:---sweep} == --sweep ]]; then
        word=${typed%%=*}
        before+=$word=
        typed=${typed#*=}
        _oddsheet_offer < <(_oddsheet_choices "$word")
    elif [[ $option ]]; then
        _oddsheet_value "$option"
    elif [[ $typed == -* ]]; then
        _oddsheet_offer <<<"$options"
    elif ((${#plain[@]} == 0)); then
        _oddsheet_offer <<<"$(_oddsheet_ids Sheets) $commands"
        [[ $commands ]] || _oddsheet_files
    elif [[ $sheet == lesson ]]; then
        _oddsheet_offer < <("$cli" lesson 2>/dev/null | cut -d' ' -f1)
        _oddsheet_files
    elif [[ $sheet == open || $sheet == compare || $sheet == roster || $sheet == matchups ]]; then
        _oddsheet_files
    else
        _oddsheet_offer < <(_oddsheet_keys)
    fi
    # Bash replaces only what follows the last "=", unless it has been told not to split there.
    [[ $COMP_WORDBREAKS == *=* ]] || COMPREPLY=("${COMPREPLY[@]/#/$before}")
}

complete -F _oddsheet oddsheet oddsheet-cli
