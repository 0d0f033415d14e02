rarity-common = Comum
rarity-uncommon = Incomum
rarity-rare = Raro
rarity-earned = Prêmio
pets-pearls = Pérolas: { $pearls }
pets-shiny = Brilhante
pets-send-out = Pôr na tela
pets-send-out-named = Pôr na tela: { $name }
pets-call-back = Recolher
pets-call-back-named = Recolher { $name }

inventory-title = Inventário do PufferPet
inventory-pets = Bichinhos
inventory-collection = Coleção
inventory-counts = Bichinhos: { $owned } de { $room }.{ $imported ->
        [none] {""}
       *[some] {" "}Importados: { $imported }.
    } Na tela: { $out } de { $places }.
inventory-snack = Petisco
inventory-snack-hint = Joga um petisco na área de trabalho para os bichinhos pegarem. Custa { $price ->
        [one] { $price } pérola
       *[other] { $price } pérolas
    }.
inventory-box = Caixa surpresa
inventory-tasks = Tarefas
inventory-out = Fora
inventory-dormant = Hiberna. { $tasks ->
        [one] { $tasks } tarefa
       *[other] { $tasks } tarefas
    } até acordar
inventory-baby = Filhote. { $tasks ->
        [one] { $tasks } tarefa
       *[other] { $tasks } tarefas
    } até crescer
inventory-adult = Adulto. Já cresceu!
inventory-growth-named = Crescimento de { $name }
inventory-growth-hint = Cada tarefa concluída ajuda o bichinho menos crescido que estiver na tela.
inventory-rename = Renomear
inventory-rename-named = Renomear { $name }
inventory-name = Nome
inventory-release = Dar adeus...
inventory-release-named = Dar adeus a { $name }
inventory-release-question = Deixar { $name } voltar para o mar? A despedida é para sempre, mas a espécie continua na sua coleção.
inventory-release-yes = Dar adeus

collection-unknown = ???
collection-chance = { $percent }% das caixas

box-title = Caixa surpresa do PufferPet
box-shut = Uma caixa misteriosa em um palco
box-open = Um novo bichinho sobre a caixa aberta
box-heading = Quem está aí dentro?
box-invitation = Tarefas concluídas rendem pérolas, e pérolas abrem caixas.
box-free-rule = O primeiro adulto de cada espécie traz uma caixa grátis.
box-opening = Tem algo se mexendo...
box-skip-hint = Clique ou aperte Espaço para pular.
box-prize = { $name }, { $species }
box-new = Novo!
box-dormant = Por enquanto, está hibernando. Ponha-o na tela e conclua { $tasks ->
        [one] { $tasks } tarefa
       *[other] { $tasks } tarefas
    } para acordá-lo.
box-dormant-out = Está hibernando na sua tela, e acorda quando você concluir { $tasks ->
        [one] { $tasks } tarefa
       *[other] { $tasks } tarefas
    }.
box-awake = Já acordou!
box-open-one = Abrir caixa
box-skip = Pular
box-inventory = Inventário
box-odds = Chances
box-shiny-odds = 1 em cada { $count } é brilhante.
box-duplicates = Após { $count ->
        [one] { $count } repetido
       *[other] { $count } repetidos seguidos
    }, vem uma espécie que falta, se ainda houver.
box-price = Preço: { $price ->
        [one] { $price } pérola
       *[other] { $price } pérolas
    }. Caixas grátis: { $boxes }.
