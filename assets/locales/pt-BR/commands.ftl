cli-task-done = A tarefa { $id } está feita.
cli-task-open = A tarefa { $id } está pendente.
cli-task-removed = A tarefa { $id } foi removida.
cli-streak = sequência de { $count }
cli-bad-priority = "{ $text }" não é uma prioridade. Use alta, média, baixa ou uma letra de A a Z.
cli-output-failed = Não foi possível escrever as tarefas: { $cause }
cli-export-exists = { $file } já existe. Escolha outro nome ou acrescente --force para substituí-lo.
cli-paid = Pérolas: +{ $pearls }.
cli-woke = O bichinho { $id } acordou!
cli-grew-up = O bichinho { $id } cresceu!
cli-free-box = Você ganhou uma caixa grátis: pufferpet box open
cli-focus-started = Foco por { $minutes } min.
cli-focus-stopped = O cronômetro de foco está desligado.
cli-box-opened = Na caixa veio { $name } ({ $kind }). Para soltar na área de trabalho: pufferpet pet out { $id }
cli-shiny = brilhante
cli-new-species = espécie nova
cli-pet-out = O bichinho { $id } está na área de trabalho.
cli-pet-in = O bichinho { $id } está no inventário.
cli-imported = { $added ->
        [0] Tarefas adicionadas
        [one] Tarefa adicionada
       *[other] Tarefas adicionadas
    }: { $added }. Já { $known ->
        [0] existentes
        [one] existente
       *[other] existentes
    }: { $known }.

import-no-file = O arquivo { $file } não existe.
import-prose = { $file }: { $count ->
        [one] a linha { $line } não é um item de lista e ficou de fora.
       *[other] linhas que não são itens de lista ficaram de fora ({ $count } ao todo, a partir da linha { $line }).
    }
