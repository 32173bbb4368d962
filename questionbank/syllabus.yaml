# Each concept is listed under its topic, with the courses that teach it.
courses:
  prediction: Predictive modelling
  srm-trees: Trees and PCA for actuaries (SRM)
  ensembles: Ensemble methods
  ml-techniques: Machine learning techniques
  flexible-models: Flexible models
topics:
  bias-variance:
    title: Bias and variance
    concepts:
      bias-definition: [prediction, ensembles]
      variance-definition: [prediction, ensembles]
      error-decomposition: [prediction]
      irreducible-error: [prediction]
      flexibility-tradeoff: [prediction]
      model-complexity: [prediction]
      overfitting: [prediction, ml-techniques]
      underfitting: [prediction, ensembles]
      training-error-monotone: [prediction]
      flexibility-interpretability-ranking: [flexible-models]
  resampling:
    title: Resampling
    concepts:
      generalization: [prediction]
      train-test-split: [prediction]
      validation-set: [prediction]
      holdout-drawbacks: [prediction]
      stratified-split: [prediction]
      test-leakage: [prediction]
      k-fold-cv: [prediction]
      choice-of-folds: [prediction]
      loocv: [prediction]
      bootstrap-sample: [prediction, srm-trees, ensembles, ml-techniques]
  metrics:
    title: Classification metrics
    concepts:
      metric-fits-purpose: [prediction]
      accuracy-under-imbalance: [prediction]
      sensitivity: [prediction]
      specificity: [prediction]
      balanced-accuracy: [prediction]
      classification-threshold: [prediction]
      roc-curve: [prediction]
      auc-scale: [prediction]
      auc-ranking-meaning: [prediction]
  tuning:
    title: Tuning
    concepts:
      hyperparameter: [prediction]
      grid-search: [prediction]
      model-building-workflow: [prediction]
      learning-rate-diagnosis: [prediction]
      loss-curve-convergence: [prediction]
  subset-selection:
    title: Subset selection
    concepts:
      subset-selection-idea: [prediction, flexible-models]
      best-subset: [flexible-models]
      forward-stepwise: [flexible-models]
      backward-stepwise: [flexible-models]
      stepwise-model-count: [flexible-models]
      stepwise-not-optimal: [flexible-models]
      selection-criteria: [flexible-models]
      r-squared-favours-largest: [flexible-models]
      high-dimensional-fit-statistics: [flexible-models]
  regularization:
    title: Ridge and lasso
    concepts:
      shrinkage-idea: [flexible-models]
      ridge-objective: [flexible-models]
      shrinkage-lambda: [flexible-models]
      ridge-keeps-all: [flexible-models]
      ridge-scaling: [flexible-models]
      ridge-computation: [flexible-models]
      lasso-objective: [flexible-models]
      lasso-sparsity: [flexible-models]
      ridge-vs-lasso: [flexible-models]
  dimension-reduction:
    title: Dimension reduction
    concepts:
      reduce-then-regress: [flexible-models]
      pcr: [flexible-models]
      pls: [flexible-models]
  pca:
    title: Principal components
    concepts:
      first-component: [flexible-models]
      scores-sum-to-zero: [srm-trees]
      loading-signs: [srm-trees]
      correlation-and-pve: [srm-trees]
      later-components: [srm-trees]
      correlated-loadings: [srm-trees]
      biplot-length: [srm-trees]
      biplot-angle: [srm-trees]
  splines:
    title: Splines
    concepts:
      basis-functions: [flexible-models]
      polynomial-regression: [srm-trees, flexible-models]
      step-functions: [flexible-models]
      knots: [flexible-models]
      regression-spline: [flexible-models]
      cubic-spline-df: [flexible-models]
      spline-boundary-variance: [flexible-models]
      natural-spline: [flexible-models]
      smoothing-spline: [flexible-models]
      roughness-penalty: [flexible-models]
      smoothing-lambda: [flexible-models]
      smoothing-spline-knots: [flexible-models]
      local-regression: [flexible-models]
  gam:
    title: Additive models
    concepts:
      gam-form: [flexible-models]
      gam-interpretability: [flexible-models]
      gam-interactions: [flexible-models]
      logistic-gam: [flexible-models]
  trees:
    title: Decision trees
    concepts:
      cart: [prediction, srm-trees, ml-techniques, flexible-models]
      tree-anatomy: [prediction, ml-techniques, flexible-models]
      regression-leaf: [ml-techniques, flexible-models]
      classification-leaf: [ml-techniques, flexible-models]
      recursive-binary-splitting: [prediction, srm-trees, ml-techniques, flexible-models]
      greedy-splitting: [prediction, srm-trees, flexible-models]
      regression-split-rss: [srm-trees, ml-techniques, flexible-models]
      node-purity: [prediction, ml-techniques, flexible-models]
      gini-index: [prediction, srm-trees, ml-techniques, flexible-models]
      entropy: [srm-trees, ml-techniques, flexible-models]
      node-error-rate: [srm-trees, flexible-models]
      impurity-ordering: [srm-trees]
      impurity-choice: [ml-techniques, flexible-models]
      split-gain: [prediction]
      stopping-rules: [prediction, ml-techniques, flexible-models]
      tree-size-flexibility: [prediction, srm-trees, ensembles]
      tree-interpretability: [prediction, srm-trees, ml-techniques, flexible-models]
      tree-mixed-predictors: [prediction, srm-trees, flexible-models]
      tree-missing-values: [prediction]
      tree-feature-selection: [prediction]
      many-levels-bias: [prediction]
      axis-aligned-splits: [prediction, flexible-models]
      tree-instability: [prediction, srm-trees, flexible-models]
      tree-accuracy: [prediction, srm-trees, ml-techniques, flexible-models]
      trees-vs-linear: [prediction, srm-trees, flexible-models]
  pruning:
    title: Pruning
    concepts:
      why-prune: [srm-trees, ml-techniques, flexible-models]
      pre-vs-post-pruning: [ml-techniques]
      pruning-direction: [ml-techniques]
      reduced-error-pruning: [ml-techniques]
      cost-complexity: [srm-trees, ml-techniques, flexible-models]
      alpha-effect: [srm-trees, flexible-models]
      nested-subtrees: [srm-trees]
      pruning-by-cv: [srm-trees, ml-techniques]
  bagging:
    title: Bagging
    concepts:
      bagging-procedure: [prediction, srm-trees, ensembles, ml-techniques, flexible-models]
      bagging-aggregation: [prediction, srm-trees, ensembles, ml-techniques, flexible-models]
      averaging-cuts-variance: [prediction, srm-trees, ensembles, flexible-models]
      bagging-deep-trees: [srm-trees, ensembles]
      in-bag-fraction: [prediction, srm-trees]
      oob-probability: [srm-trees, ml-techniques]
      oob-error: [srm-trees, ensembles, ml-techniques]
      bagging-tree-count: [prediction, srm-trees, ensembles]
      correlated-trees: [prediction, srm-trees, ml-techniques, flexible-models]
      bagging-strengths: [prediction]
      pasting: [ml-techniques]
      variable-importance: [prediction, ensembles, flexible-models]
  random-forests:
    title: Random forests
    concepts:
      forest-procedure: [prediction, srm-trees, ensembles, ml-techniques, flexible-models]
      per-split-sampling: [prediction, srm-trees, ml-techniques]
      decorrelation: [prediction, srm-trees, ml-techniques, flexible-models]
      default-m: [prediction, srm-trees, flexible-models]
      predictor-exclusion: [prediction, srm-trees, flexible-models]
      forest-tree-independence: [prediction, srm-trees]
      forest-vs-bagging: [prediction, srm-trees, ml-techniques]
      forest-strengths: [prediction, srm-trees, ensembles]
      forest-missing-imbalanced: [ensembles]
      forest-when-to-use: [srm-trees]
      forest-cost: [prediction, ensembles]
      forest-irrelevant-features: [ensembles]
      forest-proximities: [ensembles]
      forest-applications: [ensembles]
  boosting:
    title: Boosting
    concepts:
      boosting-sequential: [prediction, srm-trees, ensembles, ml-techniques, flexible-models]
      boosting-reduces-bias: [srm-trees, ensembles]
      adaboost: [prediction, ensembles, ml-techniques]
      gradient-boosting: [ensembles, ml-techniques, flexible-models]
      boosting-prediction: [prediction, srm-trees, flexible-models]
      boosting-hyperparameters: [srm-trees, flexible-models]
      boosting-shrinkage: [prediction, srm-trees, flexible-models]
      interaction-depth: [srm-trees, flexible-models]
      boosted-stumps-additive: [srm-trees]
      boosting-overfits: [prediction, srm-trees, flexible-models]
      boosting-stopping: [prediction, ensembles]
      boosting-no-bootstrap: [srm-trees, flexible-models]
      boosting-outliers: [prediction]
      boosting-accuracy-and-cost: [prediction]
      xgboost: [ensembles]
  ensembles:
    title: Ensembles and voting
    concepts:
      ensemble-idea: [prediction, srm-trees, ensembles, ml-techniques]
      ensemble-diversity: [prediction, ensembles, ml-techniques]
      weak-learner: [prediction, ensembles]
      parallel-vs-sequential: [prediction, ensembles, ml-techniques, flexible-models]
      ensemble-interpretability: [prediction, srm-trees, flexible-models]
      hard-voting: [ensembles]
      soft-voting: [ensembles]
  knn:
    title: Nearest neighbours
    concepts:
      knn-prediction: [ml-techniques]
      knn-lazy: [ml-techniques]
      knn-distance: [ml-techniques]
      knn-scaling: [ml-techniques]
      knn-choice-of-k: [ml-techniques]
      knn-irrelevant-features: [ml-techniques]
  svm:
    title: Support vector machines
    concepts:
      hyperplane: [flexible-models]
      separating-hyperplane: [ml-techniques, flexible-models]
      maximal-margin: [ml-techniques, flexible-models]
      margin-width: [ml-techniques, flexible-models]
      support-vectors: [ml-techniques, flexible-models]
      soft-margin: [ml-techniques, flexible-models]
      slack-variables: [flexible-models]
      svm-budget: [flexible-models]
      kernel-svm: [ml-techniques, flexible-models]
      svm-scope: [ml-techniques, flexible-models]
      svm-vs-logistic: [flexible-models]
  multiclass:
    title: Multiclass models
    concepts:
      multiclass-definition: [prediction]
      one-vs-all: [prediction]
      softmax: [prediction, ml-techniques]
      multilabel: [prediction]
  neural-networks:
    title: Neural networks
    concepts:
      mlp-structure: [prediction, ml-techniques]
      neuron-computation: [prediction, ml-techniques]
      forward-pass: [ml-techniques]
      need-for-nonlinearity: [prediction, ml-techniques]
      no-hidden-layer: [prediction]
      activation-functions: [prediction, ml-techniques]
      deep-learning: [prediction, ml-techniques]
      backpropagation: [ml-techniques]
      epoch: [ml-techniques]
      universal-approximation: [ml-techniques]
      parameter-count: [ml-techniques]
      network-sizing: [ml-techniques]
      growing-a-network: [ml-techniques]
      network-strengths: [prediction]
      network-weaknesses: [prediction, ml-techniques]
      weight-decay: [ml-techniques]
      dropout: [prediction, ml-techniques]
      early-stopping: [ml-techniques]
      recurrent-networks: [ml-techniques]
  cnn:
    title: Convolutional networks
    concepts:
      image-classification: [prediction]
      image-representation: [prediction]
      cnn-idea: [prediction, ml-techniques]
      convolution: [ml-techniques]
      receptive-field: [ml-techniques]
      weight-sharing: [ml-techniques]
      filter-depth: [prediction]
      stride: [prediction]
      padding: [prediction, ml-techniques]
      pooling: [prediction, ml-techniques]
      data-augmentation: [prediction]
  autoencoders:
    title: Autoencoders
    concepts:
      autoencoder-idea: [ml-techniques]
      encoder-decoder: [ml-techniques]
      bottleneck: [ml-techniques]
      reconstruction-error: [ml-techniques]
      linear-autoencoder-pca: [ml-techniques]
      nonlinear-autoencoder: [ml-techniques]
      sparse-autoencoder: [ml-techniques]
      deep-autoencoder: [ml-techniques]
