topic: neural-networks
questions:
  - id: mlp-structure-one-unit-inputs
    kind: single
    concepts: [mlp-structure]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A fully connected multilayer perceptron has 10 inputs, hidden layers of 6 and then 4 units, and 1 output. Leaving
      aside its bias, what does a unit in the second hidden layer receive?
    choices:
      - right: The outputs of the 6 first-layer units
      - wrong: The values of the 10 original features
        why: The features reach it only through the first hidden layer.
      - wrong: The outputs of the other 3 units in its layer
        why: Units within a layer are not connected to one another.
      - wrong: The 10 features and the 6 first-layer outputs
        why: That would need skip connections, which a plain multilayer perceptron lacks.
    explanation: >-
      Each layer is fed by the whole of the layer just before it and by nothing else. This unit therefore has six
      incoming weights, and it passes its own output on to the output unit.

  - id: mlp-structure-no-loops
    kind: short
    concepts: [mlp-structure]
    difficulty: easy
    tags: [recall]
    prompt: >-
      In a multilayer perceptron, values pass only from the inputs towards the outputs, and never loop back. Networks
      with this one-way flow are called ____ networks.
    answer:
      - feedforward
      - feed-forward
      - feedforward neural
      - feed-forward neural
      - forward-feed
      - acyclic
      - non-recurrent
      - feedforward network
      - feedforward networks
      - feedforward neural network
      - feedforward neural networks
    explanation: >-
      With no loops, each layer can be computed as soon as the one before it is known, so one sweep gives the
      prediction. The network keeps no memory of earlier rows, unlike a recurrent one.

  - id: mlp-structure-change-one-weight
    kind: multi
    concepts: [mlp-structure]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A multilayer perceptron has 3 inputs, one hidden layer of 4 units and 2 outputs. The weight from hidden unit 1 to
      output 1 is changed, with no retraining, and the outputs have identity activations. For a given row, which values
      can change? Select all that apply.
    choices:
      - right: Output 1
      - wrong: Output 2
        why: It has its own weights from the hidden units.
      - wrong: The activation of hidden unit 1
        why: That is computed before this weight is used.
      - wrong: The activations of the other hidden units
        why: They depend only on the inputs and their own incoming weights and biases.
    explanation: >-
      Each weight belongs to one link between units in adjacent layers, and values flow only from inputs towards
      outputs. A change to a weight can affect just the unit that it feeds and whatever lies downstream.

  - id: neuron-computation-relu-unit
    kind: single
    concepts: [neuron-computation]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A unit has weights $(2, -3)$, bias 4 and the activation $\max(0, z)$. What is its output for the input $(3, 1)$?
    choices:
      - right: '7'
      - wrong: '3'
        why: That leaves out the bias.
        mistake: Bias left out
      - wrong: '10'
        why: That applies the activation to each product; it is applied once, to the total.
      - wrong: '13'
        why: That loses the minus sign on the second weight.
    explanation: >-
      The unit first forms $z = 2(3) - 3(1) + 4 = 7$. It then applies the activation to that total, and
      $\max(0, 7) = 7$.

  - id: neuron-computation-raise-bias
    kind: single
    concepts: [neuron-computation]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A unit with one input computes $\sigma(2x + b)$, where $\sigma$ is the sigmoid. Its bias $b$ is raised from 0 to
      4. How does the graph of its output against $x$ change?
    choices:
      - right: It shifts 2 units to the left
      - wrong: It shifts 2 units to the right
        why: The midpoint solves $2x + 4 = 0$, so it moves to $x = -2$.
      - wrong: It shifts 4 units upwards
        why: The bias is added before the sigmoid, whose output stays between 0 and 1.
        mistake: Bias added after the activation
      - wrong: It becomes 4 times as steep
        why: The weight sets the steepness, not the bias.
    explanation: >-
      Since $2x + 4 = 2(x + 2)$, the unit now gives at $x$ what it used to give at $x + 2$. Like an intercept, the bias
      moves the point at which the unit switches on and leaves the shape alone.

  - id: neuron-computation-steps
    kind: order
    concepts: [neuron-computation]
    difficulty: easy
    tags: [recall]
    prompt: Put the steps by which one hidden unit handles its inputs in order, from first to last.
    answer:
      - Multiply each input by its weight
      - Add up the products and the bias
      - Apply the activation function
      - Pass the result to the next layer
    explanation: >-
      A unit computes $g(w \cdot x + b)$: a linear score followed by an activation $g$. The activation acts once on the
      total, bias included, not on each input separately.

  - id: forward-pass-two-hidden-units
    kind: numeric
    concepts: [forward-pass]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A network has hidden units $h_1 = \max(0, x_1 - 2x_2)$ and $h_2 = \max(0, x_1 + x_2 - 1)$, and output
      $3h_1 + 2h_2 + 1$. What does it predict for $x_1 = 2$ and $x_2 = 3$?
    answer: 9
    mistakes:
      - answer: -3
        why: That passes on $-4$ from the first unit, which ReLU turns into 0.
        mistake: Activation skipped
      - answer: 8
        why: That leaves out the output's bias.
        mistake: Bias left out
    explanation: >-
      Work one layer at a time. The hidden values are $h_1 = \max(0, -4) = 0$ and $h_2 = \max(0, 4) = 4$, so the output
      is $0 + 8 + 1 = 9$.

  - id: forward-pass-what-is-needed
    kind: multi
    concepts: [forward-pass]
    difficulty: easy
    tags: [recall]
    prompt: >-
      A trained multilayer perceptron makes a forward pass to predict for a new row. What does it need? Select all that
      apply.
    choices:
      - right: The row's feature values
      - right: The fitted weights and biases
      - wrong: The row's true outcome
        why: That is needed to compute a loss, not a prediction.
      - wrong: The learning rate
        why: It sets the size of updates during training; a forward pass updates nothing.
      - wrong: The training rows
        why: What the network learnt from them is held in its weights.
    explanation: >-
      A forward pass just evaluates the network, each layer's outputs feeding the next. Outcomes, gradients and learning
      rates come in only when the weights are to be changed.

  - id: need-for-nonlinearity-five-layers
    kind: single
    concepts: [need-for-nonlinearity]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A regression network has five wide hidden layers, and every unit uses the identity activation. How does its best
      possible training MSE compare with that of least-squares linear regression on the same features?
    choices:
      - right: It is the same, since the whole network is linear
      - wrong: It is lower, since each added layer lets the fit bend once more
        why: Bends come from nonlinear activations, and there are none.
        mistake: Depth taken for nonlinearity
      - wrong: It is lower, since the network has far more weights to adjust
        why: 'The extra weights are redundant: they describe the same set of linear functions.'
      - wrong: It is higher, since each layer loses some of the information
        why: Wide linear layers can pass on any linear function exactly.
    explanation: >-
      A linear function of a linear function is linear, so the network can represent exactly what linear regression can.
      Least squares already finds the best such function. Depth adds power only with nonlinear activations between the
      layers.

  - id: need-for-nonlinearity-collapse
    kind: numeric
    concepts: [need-for-nonlinearity]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A network with one input has hidden units $h_1 = 2x + 1$ and $h_2 = -x + 4$, with no activation, and output
      $y = 3h_1 + 2h_2 - 5$. It is equivalent to one straight line. What is that line's slope?
    answer: 4
    mistakes:
      - answer: 6
        why: That is the line's intercept, or the slope through the first unit alone.
      - answer: 8
        why: That loses the minus sign in the second unit.
    explanation: >-
      Substituting gives $y = 3(2x + 1) + 2(-x + 4) - 5 = 4x + 6$. The hidden layer has vanished into one slope and one
      intercept, as any stack of linear layers does.

  - id: need-for-nonlinearity-candidates
    kind: multi
    concepts: [need-for-nonlinearity]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A network has a linear output unit, and all of its hidden units use the activation $g$. Which choices of $g$ let
      it fit a function that is not a straight line? Select all that apply.
    choices:
      - right: $g(z) = \max(0, z)$
      - right: $g(z) = \tanh(z)$
      - right: $g(z) = \max(0.1z, z)$
      - wrong: $g(z) = 3z + 1$
        why: Scaling and shifting can be absorbed into the weights and biases.
        mistake: Any activation taken to be enough
      - wrong: $g(z) = \max(z, z - 1)$
        why: Since $z$ always exceeds $z - 1$, this is just the identity.
        mistake: Any activation taken to be enough
    explanation: >-
      The activation must itself be something other than a straight line. One kink is enough, as in ReLU and leaky ReLU,
      because many units can place kinks at different points. A straight-line activation collapses the network to a
      linear model.

  - id: no-hidden-layer-sigmoid-output
    kind: single
    concepts: [no-hidden-layer]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A network connects its inputs directly to one sigmoid output unit and is trained by minimising cross-entropy, with
      no penalty. Which model is this?
    choices:
      - right: Logistic regression
      - wrong: Linear regression
        why: That needs an identity output and squared error.
        mistake: No hidden layer taken for linear regression
      - wrong: A linear support vector machine
        why: That minimises a penalised hinge loss.
      - wrong: Linear discriminant analysis
        why: That is fitted from class means and a shared covariance, not by cross-entropy.
    explanation: >-
      The output is the sigmoid of a weighted sum plus a bias, which is the logistic model. Minimising cross-entropy is
      the same as maximising its likelihood, so the fitted coefficients agree too.

  - id: no-hidden-layer-boundary-shape
    kind: truefalse
    concepts: [no-hidden-layer]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A classifier has two inputs wired directly to one sigmoid output unit, and a cutoff of 0.5. Because the sigmoid is
      nonlinear, its decision boundary can be curved.
    answer: "false"
    explanation: >-
      The sigmoid equals 0.5 exactly where $w_1x_1 + w_2x_2 + b = 0$, which is a straight line. The sigmoid bends the
      probabilities, not the boundary. A curved boundary needs a hidden layer or transformed features.

  - id: activation-functions-output-unit
    kind: single
    concepts: [activation-functions]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A network must predict a daily temperature change, which ranges from about $-15$ to $15$ degrees and is not
      rescaled. Which activation suits its output unit?
    choices:
      - right: Identity
      - wrong: ReLU
        why: It cannot give a negative value, so it could never predict a fall.
      - wrong: Sigmoid
        why: Its output lies between 0 and 1.
      - wrong: Tanh
        why: It allows both signs, but only between $-1$ and 1.
    explanation: >-
      The output activation must be able to reach the values of the target. An identity output can take any real value,
      and the hidden layers still supply the nonlinearity.

  - id: activation-functions-rank-values
    kind: order
    concepts: [activation-functions]
    difficulty: hard
    tags: [apply]
    prompt: Order these activations by their output at $z = -2$, from lowest to highest.
    answer:
      - Tanh
      - Leaky ReLU with slope 0.1 for negative inputs
      - ReLU
      - Sigmoid
    explanation: >-
      Tanh gives about $-0.96$, leaky ReLU $-0.2$, ReLU 0 and the sigmoid about 0.12. The sigmoid is positive
      everywhere, whereas tanh is centred on zero. Leaky ReLU differs from ReLU only in letting a fraction of a negative
      input through.

  - id: activation-functions-name-it
    kind: short
    concepts: [activation-functions]
    difficulty: easy
    tags: [recall]
    prompt: The activation function $g(z) = \max(0, z)$ is known as ____.
    answer:
      - ReLU
      - rectified linear unit
      - rectified linear
      - rectifier
      - rectified linear function
      - rectified linear activation
      - rectified linear activation function
      - rectified linear units
      - ReLUs
      - ReLU function
      - ReLU activation
      - ReLU activation function
      - rectifier function
      - ramp
      - ramp function
      - positive part
      - rectified linear unit (ReLU)
      - ReLU (rectified linear unit)
      - rectified linear activation unit
    explanation: >-
      The rectified linear unit passes positive inputs unchanged and turns negative ones into zero. It is cheap, and its
      slope does not fade for large positive inputs as the sigmoid's does, so it is the usual choice for hidden layers.

  - id: deep-learning-best-case
    kind: single
    concepts: [deep-learning]
    difficulty: easy
    tags: [apply]
    prompt: In which task is a deep network most likely to beat logistic regression on the same inputs by a wide margin?
    choices:
      - right: Recognising words from a million raw audio clips
      - wrong: Predicting relapse from six lab values for 90 patients
        why: So few rows cannot support many layers of learnt features.
      - wrong: Predicting churn when the log-odds are linear in the inputs
        why: Logistic regression is then the true model, leaving nothing to gain.
      - wrong: Predicting a million coin tosses from unrelated inputs
        why: No amount of data or depth helps when there is no signal.
    explanation: >-
      Depth pays when the raw inputs mean little one at a time, so that useful features must be built in stages, and
      when there are enough data to learn them. Raw sound, images and text are the typical cases.

  - id: deep-learning-what-differs
    kind: single
    concepts: [deep-learning]
    difficulty: easy
    tags: [recall]
    prompt: What chiefly sets deep learning apart from fitting a linear classifier to hand-designed features?
    choices:
      - right: Its successive layers learn useful features from the raw data
      - wrong: It needs no labelled examples to learn a classification
        why: A deep classifier is trained on labelled examples, usually very many.
      - wrong: It has no settings left for the analyst to choose
        why: Depth, width, learning rate and more must all be chosen.
      - wrong: It is sure to reach the lowest possible training loss
        why: Its loss is not convex, so training carries no such guarantee.
    explanation: >-
      A deep network trains its feature extraction together with its final classifier. Each layer builds on the output
      of the one before, which replaces much of the work of designing features by hand.

  - id: deep-learning-meaning-of-deep
    kind: truefalse
    concepts: [deep-learning]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A network with one hidden layer of 5,000 units is deeper than a network with six hidden layers of 20 units each.
    answer: "false"
    explanation: >-
      Depth counts layers, while width counts the units in a layer. The first network is wide but shallow. The second is
      deeper, since it transforms its input in six successive stages.

  - id: backpropagation-one-update
    kind: numeric
    concepts: [backpropagation]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A network computes $h = \max(0, w_1x)$ and $\hat{y} = w_2h$, with loss $\frac{1}{2}(\hat{y} - y)^2$. Now $w_1 = 1$
      and $w_2 = 3$. What is the derivative of the loss with respect to $w_1$ for the row $x = 2$, $y = 1$?
    answer: 30
    mistakes:
      - answer: 10
        why: That is the derivative for $w_2$. The path back to $w_1$ also passes through $w_2$.
      - answer: 15
        why: That is the derivative for $h$; multiply by $x$ to reach $w_1$.
      - answer: 60
        why: The half in the loss cancels the 2 from the square.
      - answer: -30
        why: The prediction is too high, so raising $w_1$ raises the loss.
    explanation: >-
      The forward pass gives $h = 2$ and $\hat{y} = 6$. The chain rule multiplies the error 5, the weight $w_2 = 3$, the
      ReLU's slope 1 and the input 2, giving 30.

  - id: backpropagation-training-step
    kind: order
    concepts: [backpropagation]
    difficulty: medium
    tags: [recall]
    prompt: >-
      Put the stages of one training step for a network with one hidden layer in order, from first to last. All weights
      are updated together.
    answer:
      - Compute the hidden activations
      - Compute the prediction
      - Find the loss's gradient at the output
      - Find the loss's gradient at the hidden units
      - Update the weights
    explanation: >-
      Values flow forwards, and gradients then flow backwards, since the chain rule builds each layer's gradient from
      that of the layer after it. Backpropagation supplies only the gradients. The update is a separate step, made by
      gradient descent.

  - id: backpropagation-equal-start
    kind: single
    concepts: [backpropagation]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Every weight and bias of a network with one sigmoid hidden layer starts at 0.1. It is trained by plain gradient
      descent, without dropout. What goes wrong?
    choices:
      - right: The hidden units stay identical
      - wrong: The gradients are all zero, so no weight moves
        why: The gradients are generally not zero; they are equal across the hidden units.
      - wrong: The hidden layer learns, but the output layer cannot
        why: The output weights do change, though all in the same way.
      - wrong: The chain rule fails when two weights are equal
        why: The chain rule holds for any weights.
    explanation: >-
      Units with the same incoming and outgoing weights compute the same value and receive the same gradient, so every
      update keeps them alike. The layer acts as a single unit. Small random starting weights break this symmetry.

  - id: epoch-count-updates
    kind: single
    concepts: [epoch]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A network is trained on 6,000 rows in mini-batches of 50, with one weight update for each batch. How many updates
      are made in 15 epochs?
    choices:
      - right: 1,800
      - wrong: '15'
        why: An epoch holds one update for each batch, not just one.
        mistake: Epoch taken for one update
      - wrong: '120'
        why: That is the number of updates in a single epoch.
      - wrong: 90,000
        why: That counts an update for every row, not for every batch.
    explanation: >-
      One epoch passes through every row once, which takes $6000/50 = 120$ batches. Fifteen epochs make
      $15 \times 120 = 1800$ updates.

  - id: epoch-row-groups
    kind: short
    concepts: [epoch]
    difficulty: easy
    tags: [recall]
    prompt: >-
      In each epoch, the training rows are dealt into small groups, and the weights are updated once for each group.
      Such a group is called a(n) ____.
    answer:
      - mini-batch
      - minibatch
      - batch
      - mini-batches
      - minibatches
      - batches
      - training batch
    explanation: >-
      A mini-batch gives a cheap, slightly noisy estimate of the gradient. An epoch is one pass through all of the
      mini-batches, so it holds many updates, and training usually needs many epochs.

  - id: universal-approximation-what-follows
    kind: multi
    concepts: [universal-approximation]
    difficulty: hard
    tags: [recall]
    prompt: >-
      $f$ is a continuous function on $[0, 1]$. What does the universal approximation theorem guarantee about networks
      with one sigmoid hidden layer and a linear output? Select all that apply.
    choices:
      - right: Some such network stays within 0.001 of $f$ on the whole interval
      - wrong: Gradient descent will find a network within 0.001 of $f$
        why: The theorem says that suitable weights exist, not that training finds them.
        mistake: Existence taken for learnability
      - wrong: Some such network equals $f$ exactly on the whole interval
        why: The error can be made as small as you like, but not necessarily zero.
      - wrong: A network that fits a sample from $f$ will predict new points well
        why: The theorem says nothing about learning from a finite sample.
        mistake: Existence taken for learnability
    explanation: >-
      For any positive tolerance, some wide enough network comes that close to a continuous function on a closed,
      bounded set. The result is about what networks can represent. How many units are needed, and whether data and
      training will find them, are separate questions.

  - id: universal-approximation-beyond-the-range
    kind: single
    concepts: [universal-approximation]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A ReLU network matches $\sin x$ closely on $[0, 10]$ but is far off at $x = 50$. Does this contradict the
      universal approximation theorem?
    choices:
      - right: 'No: the promised accuracy holds only on a chosen bounded region'
      - wrong: 'No: the theorem covers polynomials, and the sine is not one'
        why: It covers every continuous function on a closed, bounded set.
      - wrong: 'No: the theorem holds for sigmoid units but fails for ReLU units'
        why: It holds for ReLU units as well.
      - wrong: 'Yes: a wide enough network must match it on the whole real line'
        why: A finite ReLU network is a straight line beyond its last kink, so it cannot keep oscillating.
        mistake: Approximation taken to hold everywhere
    explanation: >-
      The theorem fixes a closed, bounded set first and then finds a network for that set. Another network could match
      the sine on $[0, 50]$, but nothing is promised outside the chosen set.

  - id: parameter-count-two-hidden-layers
    kind: single
    concepts: [parameter-count]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A fully connected network has 20 inputs, hidden layers of 10 and 5 units, and 3 output units. Every hidden and
      output unit has a bias. How many parameters does it have?
    choices:
      - right: '283'
      - wrong: '265'
        why: That counts the weights but not the 18 biases.
        mistake: Biases left out of the count
      - wrong: '303'
        why: Inputs have no biases; they only pass on the features.
      - wrong: 3,000
        why: Only adjacent layers are connected, so add their products instead of multiplying all the widths.
    explanation: >-
      A layer from $a$ units to $b$ has $ab$ weights and $b$ biases. The three layers have $200 + 10$, $50 + 5$ and
      $15 + 3$ parameters, totalling 283.

  - id: parameter-count-library-binary
    kind: numeric
    concepts: [parameter-count]
    difficulty: hard
    tags: [apply]
    prompt: >-
      scikit-learn's `MLPClassifier(hidden_layer_sizes=(5,))` is fitted to 4 features and a two-class target. How many
      numbers do its `coefs_` and `intercepts_` hold in all?
    answer: 31
    mistakes:
      - answer: 37
        why: That assumes two output units; for two classes it uses a single logistic unit.
      - answer: 25
        why: That counts the weights in `coefs_` but not the biases in `intercepts_`.
        mistake: Biases left out of the count
    explanation: >-
      The hidden layer has $4 \times 5$ weights and 5 biases. Two classes need only one output unit, since the second
      probability is one minus the first, and that adds 5 weights and a bias. The total is 31.

  - id: parameter-count-rank-networks
    kind: order
    concepts: [parameter-count]
    difficulty: hard
    tags: [apply]
    prompt: >-
      These fully connected networks are given by their layer widths, from input to output. Every hidden and output unit
      has a bias. Order them from fewest parameters to most.
    answer:
      - Widths 10-1
      - Widths 2-2-2-2
      - Widths 2-5-1
      - Widths 10-2-1
    explanation: >-
      A layer from $a$ units to $b$ has $(a + 1)b$ parameters. The totals are 11, $6 + 6 + 6 = 18$, $15 + 6 = 21$ and
      $22 + 3 = 25$. More layers need not mean more parameters, because the products of adjacent widths are what count.

  - id: network-sizing-fixed-by-data
    kind: multi
    concepts: [network-sizing]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A softmax network reads the raw pixels of a 16 by 16 greyscale image and gives it one of 7 classes. Which of its
      sizes follow from this description, with no need for tuning? Select all that apply.
    choices:
      - right: The number of inputs
      - right: The number of output units
      - wrong: The number of hidden layers
        why: Depth is a design choice, to be compared on validation data.
        mistake: Hidden sizes taken to be fixed by the data
      - wrong: The width of the first hidden layer
        why: It need not match the inputs or the classes.
        mistake: Hidden sizes taken to be fixed by the data
    explanation: >-
      There is one input for each of the 256 pixels and one output for each of the 7 classes. Everything in between is a
      hyperparameter, and a common approach is to be generous and then regularise.

  - id: network-sizing-pick-width
    kind: single
    concepts: [network-sizing]
    difficulty: easy
    tags: [apply]
    prompt: |-
      Four hidden-layer widths give these losses.

      | Width | Training | Validation |
      |---|---|---|
      | 4 | 0.60 | 0.61 |
      | 16 | 0.41 | 0.45 |
      | 64 | 0.25 | 0.34 |
      | 256 | 0.05 | 0.48 |

      Which width should be chosen for predicting new rows?
    choices:
      - right: '64'
      - wrong: '4'
        why: 'Its two losses are close, but both are high: it underfits.'
        mistake: Small gap taken for good fit
      - wrong: '16'
        why: A wider network does clearly better on the validation rows.
      - wrong: '256'
        why: It has the lowest training loss, but its validation loss shows overfitting.
        mistake: Training error used to choose flexibility
    explanation: >-
      Validation loss estimates performance on new rows, and it is lowest at 64 units. Training loss tends to keep
      falling as the network widens, so it cannot choose the size.

  - id: growing-a-network-stalled
    kind: single
    concepts: [growing-a-network, underfitting]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A network with 2 hidden units stalls with high and nearly equal training and validation losses, whatever the
      learning rate or random start. A random forest does far better on the same validation rows. What is the best next
      step?
    choices:
      - right: Add more hidden units and see whether the validation loss falls
      - wrong: Add dropout and see whether validation loss falls
        why: Dropout treats overfitting, but this network cannot even fit its training rows.
        mistake: Underfitting taken for overfitting
      - wrong: Stop training earlier, before the network starts to overfit
        why: There is no gap between the losses, and less training would fit worse.
        mistake: Underfitting taken for overfitting
      - wrong: Accept the loss, since it must be the irreducible error
        why: The forest's result shows that a lower loss is possible.
    explanation: >-
      High training loss that survives restarts points to too little capacity, and the forest shows that there is more
      signal to find. Enlarge the network step by step, keeping each addition only if held-out loss improves.

  - id: growing-a-network-extra-unit
    kind: truefalse
    concepts: [growing-a-network]
    difficulty: hard
    tags: [apply]
    prompt: >-
      A hidden unit is added to a trained network, and all of its outgoing weights are set to zero. Until training
      resumes, the enlarged network makes the same predictions as the old one.
    answer: "true"
    explanation: >-
      Whatever the new unit computes is multiplied by zero, so nothing downstream changes. A network can therefore be
      grown without losing what it has learnt. Further training can use the unit to lower the training loss, and
      validation data decide whether to keep it.

  - id: network-strengths-unknown-interactions
    kind: single
    concepts: [network-strengths]
    difficulty: medium
    tags: [apply]
    prompt: >-
      Yield depends on 30 sensor readings through smooth curves and interactions that nobody can specify. There are two
      million labelled rows. What is the main advantage here of a neural network over linear regression on the raw
      readings?
    choices:
      - right: It can learn the curves and interactions without being given their form
      - wrong: Its weights show the effect of each sensor more clearly than slopes do
        why: A sensor's effect is spread over many weights, which are hard to read.
      - wrong: It can predict the random noise in the yield as well as the signal
        why: No model can predict independent noise in new rows.
      - wrong: It extrapolates reliably to readings far outside those in the training rows
        why: Nothing constrains a network where it has seen no data.
    explanation: >-
      Hidden units build nonlinear combinations of the inputs from the data, whereas linear regression needs each curve
      and interaction to be written in. With so many rows, the network's flexibility costs little in variance.

  - id: network-strengths-more-rows
    kind: truefalse
    concepts: [network-strengths]
    difficulty: medium
    tags: [apply]
    prompt: >-
      The true relationship is strongly nonlinear. As the training set grows, a large neural network's test error
      usually goes on falling after that of linear regression on the raw features has levelled off.
    answer: "true"
    explanation: >-
      Linear regression soon pins down its few coefficients, and its remaining excess error is bias that more rows
      cannot remove. A large network has little bias and more variance, and variance is what extra rows reduce.

  - id: network-strengths-usual-merits
    kind: multi
    concepts: [network-strengths]
    difficulty: easy
    tags: [recall]
    prompt: Which are recognised strengths of neural networks? Select all that apply.
    choices:
      - right: They can model complicated nonlinear relationships
      - right: They can work from raw images, sound and text
      - right: They tend to improve as the training data grow
      - wrong: They tend to need little tuning
        why: Architecture, learning rate and regularisation all affect the result a great deal.
      - wrong: Their weights can be read as the effects of single features
        why: Each feature acts through many weights and nonlinear units at once.
    explanation: >-
      Networks are very flexible and learn their own features, so they do best on large, complex data sets. The price is
      careful tuning and a model that is hard to interpret.

  - id: network-weaknesses-small-clinic
    kind: single
    concepts: [network-weaknesses]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A clinic has 150 patients and 12 predictors, and must explain each predictor's effect to doctors. What is the
      soundest objection to a network with 50,000 weights?
    choices:
      - right: It is likely to overfit, and its weights are hard to interpret
      - wrong: It is likely to underfit, as it has too few predictors
        why: With far more weights than rows, the danger is too much flexibility.
      - wrong: It cannot be trained with more weights than rows
        why: Gradient descent runs regardless; the trouble is what it learns.
      - wrong: It cannot output a probability for a yes-or-no outcome
        why: A sigmoid output unit does just that.
    explanation: >-
      So many weights can memorise 150 rows, and none of them corresponds to one predictor's effect. A simpler model
      such as logistic regression is likely to predict about as well here and is far easier to explain.

  - id: network-weaknesses-shuffled-labels
    kind: truefalse
    concepts: [network-weaknesses]
    difficulty: medium
    tags: [apply]
    prompt: >-
      The labels of a training set are shuffled at random, destroying any link with the features. A large neural network
      can still reach nearly perfect training accuracy.
    answer: "true"
    explanation: >-
      A network with enough weights can memorise distinct rows one by one, pattern or no pattern. Its test accuracy will
      be no better than chance. High training accuracy is therefore no evidence that a network has learnt anything
      useful.

  - id: network-weaknesses-two-seeds
    kind: single
    concepts: [network-weaknesses]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Two runs with the same network design, data and settings, but different random seeds, end with different weights
      and slightly different predictions. What is the most likely reason?
    choices:
      - right: The loss is not convex, so the starting point matters
      - wrong: Backpropagation gives a random guess at each batch's gradient
        why: For a given batch and weights, backpropagation gives the exact gradient.
      - wrong: One run must have a bug, since the loss has a single minimum
        why: A network's loss has many minima; merely swapping two hidden units gives another.
      - wrong: The activation functions are redrawn at random for each run
        why: Activations are part of the design; it is the starting weights that are drawn.
    explanation: >-
      The seed sets the starting weights and the order of the batches, and on a loss surface with many valleys these
      decide where training ends. This variability is one reason that networks take more care to tune and compare than
      linear models do.

  - id: weight-decay-penalised-loss
    kind: numeric
    concepts: [weight-decay]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A network's data loss is 0.8, and its only weights are 3, $-2$ and 1. Weight decay adds $\lambda \sum w^2$ with
      $\lambda = 0.05$, leaving biases alone. What is the penalised loss? Give one decimal.
    answer: 1.5
    mistakes:
      - answer: 1.1
        why: That uses absolute values, as the lasso does.
        mistake: L1 penalty taken for L2
      - answer: 1
        why: That squares the sum of the weights; square each one first.
      - answer: 0.7
        why: That is the penalty alone; add the data loss.
    explanation: >-
      The squared weights total $9 + 4 + 1 = 14$, so the penalty is 0.7 and the penalised loss is 1.5. Squaring charges
      most for the largest weights, so training shrinks them hardest.

  - id: weight-decay-library-alpha
    kind: single
    concepts: [weight-decay]
    difficulty: medium
    tags: [apply]
    prompt: >-
      scikit-learn's `MLPRegressor` is fitted to standardised data with `alpha=0.0001`, and then again with `alpha=10`.
      What should you expect of the second fit?
    choices:
      - right: Smaller weights and a higher training error
      - wrong: Smaller weights and a lower training error
        why: The penalty pulls the weights away from the values that fit the training rows best.
      - wrong: Larger weights and a lower training error
        why: '`alpha` is the strength of the penalty on the weights, not its inverse.'
      - wrong: Larger weights and a higher training error
        why: That might follow from too large a learning rate, but `alpha` is the penalty strength.
    explanation: >-
      In `MLPRegressor`, `alpha` multiplies a penalty on the squared weights, as in ridge regression. Raising it trades
      training fit for smaller weights and a smoother function. Whether test error improves has to be checked by
      validation.

  - id: weight-decay-linear-relative
    kind: short
    concepts: [weight-decay, ridge-objective]
    difficulty: medium
    tags: [recall]
    prompt: >-
      Weight decay adds a multiple of the summed squared weights to a network's loss. Linear regression with the same
      penalty is called ____ regression.
    answer:
      - ridge
      - ridge regression
      - Tikhonov
      - L2
      - L2-regularised
      - L2-regularized
      - L2-penalised
      - L2-penalized
      - ridge (L2)
      - L2 regularisation
      - L2 regularization
    explanation: >-
      Both use an L2 penalty, which shrinks weights towards zero without usually making them exactly zero. Its gradient
      is proportional to the weight, so each update removes a small fraction of every weight, hence the word decay.

  - id: dropout-at-prediction
    kind: single
    concepts: [dropout]
    difficulty: medium
    tags: [recall]
    prompt: A network was trained with dropout. In standard use, how does it predict for a new row?
    choices:
      - right: It makes one pass with every unit active, suitably scaled
      - wrong: It makes one pass with a fresh random set of units silenced
        why: Units are silenced only in training; standard predictions are deterministic.
        mistake: Dropout left on at prediction
      - wrong: It runs each thinned network seen in training and averages them
        why: They are not stored or run; one full network approximates their average.
        mistake: Dropout taken for many stored networks
      - wrong: It makes one pass without the units that were dropped most often
        why: Dropping is temporary and random, and no unit is removed for good.
    explanation: >-
      Each training step uses a random thinned network, but all of them share one set of weights. At prediction every
      unit is used, with a scaling (applied then or during training) that keeps each unit's expected input the same.

  - id: dropout-rescale
    kind: numeric
    concepts: [dropout]
    difficulty: hard
    tags: [apply]
    prompt: >-
      In training, dropout silences each hidden unit with probability 0.2 and multiplies the surviving activations by a
      constant, so that each unit's expected output is unchanged. A unit's activation is 6 and it survives. What value
      does it pass on? Give one decimal.
    answer: 7.5
    mistakes:
      - answer: 4.8
        why: Survivors must be scaled up, not down, to make up for the silenced cases.
      - answer: 30
        why: That divides by the chance of being dropped instead of the chance of surviving.
      - answer: 7.2
        why: Adding a fifth is not enough, since $0.8 \times 7.2 = 5.76$.
    explanation: >-
      The unit survives with probability 0.8, so the constant must be $1/0.8$ and it passes on $6/0.8 = 7.5$. Its
      expected output is then $0.8 \times 7.5 = 6$, which matches what the full network sees at prediction.

  - id: dropout-what-is-dropped
    kind: truefalse
    concepts: [dropout]
    difficulty: easy
    tags: [recall]
    prompt: Standard dropout usually removes whole layers of a network, chosen at random, at each training step.
    answer: "false"
    explanation: >-
      Dropout silences individual units within a layer, with a fresh random choice at each step. The layers all remain.
      Since no unit can count on any other being present, the network is pushed to spread what it learns.

  - id: early-stopping-patience
    kind: numeric
    concepts: [early-stopping]
    difficulty: hard
    tags: [apply]
    prompt: >-
      Training stops once validation loss has failed to beat its best value for 2 epochs in a row, and the best weights
      so far are restored. From epoch 1, the validation losses would be 0.90, 0.70, 0.72, 0.61, 0.64, 0.63, 0.58 and
      0.66. Which epoch's weights are kept?
    answer: 4
    mistakes:
      - answer: 2
        why: Epoch 3 is only one failure, and epoch 4 sets a new best.
      - answer: 6
        why: Training stops there, but the best earlier weights are restored.
      - answer: 7
        why: 'Training never gets there: epochs 5 and 6 both fail to beat 0.61.'
    explanation: >-
      Epoch 4 sets a best of 0.61, and epochs 5 and 6 both fail to beat it, so training ends and returns to epoch 4.
      Waiting longer would have found 0.58. Patience trades computing time against the risk of stopping at a mere blip.

  - id: early-stopping-two-curves
    kind: single
    concepts: [early-stopping]
    difficulty: easy
    tags: [apply]
    prompt: >-
      A network's training loss falls throughout 100 epochs. Its validation loss falls until epoch 30 and then climbs
      steadily. Which weights does early stopping aim to keep?
    choices:
      - right: Those of epoch 30, where the validation loss is lowest
      - wrong: Those of epoch 100, where training loss is lowest
        why: The later gains in training loss come from fitting noise.
        mistake: Training error used to choose flexibility
      - wrong: Those of the epoch where the two losses are closest
        why: They are often closest at the start, when both are poor.
        mistake: Small gap taken for good fit
      - wrong: Those of the epoch where training loss falls fastest
        why: That is usually very early, while the network still underfits.
    explanation: >-
      After epoch 30 the network improves on its training rows only by learning their quirks. Stopping there limits its
      effective flexibility, so training time acts as a tuning parameter chosen on validation data.

  - id: recurrent-networks-three-steps
    kind: numeric
    concepts: [recurrent-networks]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A recurrent unit updates its state by $h_t = 0.5h_{t-1} + x_t$, starting from $h_0 = 0$. What is $h_3$ after the
      inputs $x_1 = 8$, $x_2 = 2$ and $x_3 = 1$?
    answer: 4
    mistakes:
      - answer: 11
        why: That adds the inputs without halving the state at each step.
      - answer: 2
        why: That carries forward the previous input, not the previous state.
      - answer: 9.25
        why: That feeds the inputs in reverse order.
    explanation: >-
      The states are 8, then $4 + 2 = 6$, then $3 + 1 = 4$. The state carries a fading trace of every earlier input, so
      the same inputs in another order would give a different result.

  - id: recurrent-networks-longer-sequences
    kind: single
    concepts: [recurrent-networks]
    difficulty: medium
    tags: [apply]
    prompt: >-
      A simple recurrent network reads sequences of 20 words. It is now given sequences of 60 words, with the same
      vocabulary and size of hidden state. How many weights does it need?
    choices:
      - right: The same number as before
      - wrong: Three times as many
        why: The steps share one set of weights; only the computation triples.
        mistake: Weights counted for each position
      - wrong: Nine times as many
        why: There are no weights between pairs of positions.
      - wrong: One more for each extra word
        why: An extra word means one more use of the same weights.
    explanation: >-
      One update rule is applied at every step, combining the current word with the previous hidden state. Sharing the
      weights over time is what lets a recurrent network take sequences of any length.

  - id: recurrent-networks-language-models
    kind: truefalse
    concepts: [recurrent-networks]
    difficulty: easy
    tags: [recall]
    prompt: Most large language models, such as those of the GPT family, are recurrent neural networks.
    answer: "false"
    explanation: >-
      They are transformers, which use attention to look directly at earlier words. A recurrent network instead passes a
      hidden state along one step at a time, which makes it harder to train in parallel and to remember over long spans.
